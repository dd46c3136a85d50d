// The process that takes the schemas and values which are too slow for the server's own event loop.
import { createValidator, type Job, PATIENT } from "./validator.ts";

const validator = createValidator(PATIENT);

process.on("message", (job: Job) => process.send?.(validator(job)));
