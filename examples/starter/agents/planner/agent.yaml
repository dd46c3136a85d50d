# Without a provider's key this runs on `demo`, a script that plans the same trip whatever you ask.
# For a real model, put ANTHROPIC_API_KEY or OPENAI_API_KEY in .env and start again.
description: Plans trips.
system_prompt: You plan trips. Suggest three hotels, and save them in /trip/hotels.md.
tools: [stay_cost]
skills: [/skills/]
interrupt_on: { write_file: true } # a person approves each call
