const SWITCHES = [
  "LANGSMITH_TRACING",
  "LANGSMITH_TRACING_V2",
  "LANGCHAIN_TRACING",
  "LANGCHAIN_TRACING_V2",
  "LANGCHAIN_VERBOSE",
];

/**
 * With one of these variables LangChain uploads or prints every tenant's messages and context. It looks for them
 * anew at each step, operator code included, so they can only be switched off for the whole process.
 */
export function switchOffLangSmith(): void {
  // biome-ignore lint/style/noProcessEnv: LangChain reads the process's own variables, not our settings.
  const variables = process.env;
  for (const name of SWITCHES) {
    if (variables[name] !== "true") continue;
    delete variables[name];
    process.emitWarning(`deephost removed ${name} from this process, as it would expose tenants' messages.`);
  }
}
