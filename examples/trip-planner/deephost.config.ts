import { defineConfig } from "deephost";
import { type ToolRuntime, tool } from "langchain";
import { z } from "zod";

/** A made-up catalog. A real tool would ask your database here. */
const HOTELS = [
  { city: "Lisbon", name: "Tram Stop Inn", area: "Alfama", euros: 85 },
  { city: "Lisbon", name: "Blue Tile House", area: "Chiado", euros: 120 },
  { city: "Lisbon", name: "River Light Hotel", area: "Belem", euros: 160 },
  { city: "Porto", name: "Cellar Door Rooms", area: "Gaia", euros: 70 },
  { city: "Porto", name: "Iron Bridge Hotel", area: "Ribeira", euros: 140 },
];

const searchHotels = tool(
  // The budget is the caller's context, so the model cannot raise it.
  ({ city }, { context }: ToolRuntime<unknown, { max_euros?: number }>): string => {
    const found = HOTELS.filter(
      (hotel) => hotel.city.toLowerCase() === city.toLowerCase() && hotel.euros <= (context.max_euros ?? hotel.euros),
    );
    return found.length > 0 ? JSON.stringify(found) : "Nothing within the budget. The catalog has Lisbon and Porto.";
  },
  {
    name: "search_hotels",
    description: "Lists a city's hotels within the traveller's budget, with the price of a night.",
    schema: z.object({ city: z.string() }),
    metadata: { idempotent: true },
  },
);

export default defineConfig({
  tools: [searchHotels],
  agents: {
    "hotel-finder": {
      system_prompt:
        "You plan trips. Find hotels with search_hotels, save them in /trip/hotels.md, and answer briefly. " +
        "Suggest no hotel that is not in the catalog.",
      tools: ["search_hotels"],
      interrupt_on: { write_file: true, edit_file: true },
      context_schema: { type: "object", properties: { max_euros: { type: "number" } } },
    },
  },
});
