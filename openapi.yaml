# Generated from the route schemas by `npm run openapi`.
openapi: 3.1.0
info:
  title: deephost
  version: 0.2.0
  description: A self-hosted, multi-tenant HTTP service for LangChain Deep Agents
paths:
  /health:
    get:
      operationId: getHealth
      summary: Whether the process lives
      tags:
        - Operations
      description: Needs no credential.
      security: []
      x-access: public
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: string
                    enum:
                      - ok
                required:
                  - status
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /ready:
    get:
      operationId: getReady
      summary: Whether the process can take work
      tags:
        - Operations
      description: Needs no credential.
      security: []
      x-access: public
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: string
                    enum:
                      - ok
                required:
                  - status
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /metrics:
    get:
      operationId: getMetrics
      summary: Prometheus metrics of this process
      tags:
        - Operations
      description: Needs the admin key.
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            text/plain:
              schema:
                type: string
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /threads:
    post:
      operationId: createThread
      summary: Create a thread
      tags:
        - Threads
      description: Needs an API key or an end user's token with the scope `run`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                agent:
                  default: assistant
                  type: string
                  pattern: ^[A-Za-z0-9_][\w-]{0,63}$
                agent_version:
                  anyOf:
                    - type: integer
                      minimum: 0
                      maximum: 2147483647
                    - type: "null"
                thread_id:
                  type: string
                  format: uuid
                  pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                title:
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 256
                    - type: "null"
                user_id:
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 256
                    - type: "null"
                metadata:
                  default: {}
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
              additionalProperties: false
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: header
          name: idempotency-key
          required: false
          description: For 24 hours the same key and body return what the first request made.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
        tokens: true
      responses:
        "201":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Thread"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listThreads
      summary: List or search threads, newest first
      tags:
        - Threads
      description: |-
        It also takes `metadata.<key>=<value>`, for a text, number or boolean under that key.

        Needs an API key or an end user's token with the scope `read`.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
        - schema:
            type: string
            maxLength: 256
          in: query
          name: q
          required: false
          description: Words that must all be in the title or the messages.
        - schema:
            default: created
            type: string
            enum:
              - created
              - updated
          in: query
          name: order
          required: false
          description: The time by which the newest come first.
        - schema:
            type: string
            enum:
              - idle
              - busy
              - interrupted
              - error
          in: query
          name: status
          required: false
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: query
          name: user_id
          required: false
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: query
          name: agent
          required: false
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: query
          name: parent_thread_id
          required: false
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/Thread"
                  next_cursor:
                    type:
                      - string
                      - "null"
                  pending:
                    description: With `q`, how many threads are not indexed yet, if any.
                    type: integer
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /threads/{thread_id}:
    get:
      operationId: getThread
      summary: Get a thread
      tags:
        - Threads
      description: Needs an API key or an end user's token with the scope `read`.
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Thread"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    patch:
      operationId: updateThread
      summary: Change a thread's title, metadata or agent
      tags:
        - Threads
      description: Needs an API key or an end user's token with the scope `run`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                title:
                  description: Null goes back to the start of the first message.
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 256
                    - type: "null"
                metadata:
                  description: Merged key by key. A null removes its key.
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                agent:
                  description: The agent for later messages.
                  type: string
                  pattern: ^[A-Za-z0-9_][\w-]{0,63}$
                agent_version:
                  description: Pins later messages to a version. Null follows the rollout.
                  anyOf:
                    - type: integer
                      minimum: 0
                      maximum: 2147483647
                    - type: "null"
              additionalProperties: false
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Thread"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteThread
      summary: Stop a thread's run and delete all that it holds
      tags:
        - Threads
      description: Needs an API key or an end user's token with the scope `run`.
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
        tokens: true
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /threads/{thread_id}/messages:
    post:
      operationId: sendMessage
      summary: Send a message, which starts a run
      tags:
        - Messages and runs
      description: Needs an API key or an end user's token with the scope `run`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                content:
                  anyOf:
                    - type: string
                      minLength: 1
                    - minItems: 1
                      type: array
                      items:
                        type: object
                        properties:
                          type:
                            type: string
                        required:
                          - type
                        additionalProperties: {}
                input:
                  description: An update of the agent's state, in place of `content`.
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                replace:
                  description: The id of a human message to go on from. With `content` it is edited, and without it is answered again.
                  type: string
                  minLength: 1
                  maxLength: 256
                context:
                  description: Values for tools. They are stored encrypted and never shown to the model.
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                wait:
                  description: Answer when the run has ended, or after 120 s.
                  type: boolean
                multitask_strategy:
                  type: string
                  enum:
                    - enqueue
                    - reject
                    - interrupt
                    - rollback
              additionalProperties: false
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: header
          name: idempotency-key
          required: false
          description: For 24 hours the same key and body return what the first request made.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Run"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listMessages
      summary: Read the main agent's transcript, oldest first
      tags:
        - Messages and runs
      description: |-
        A message joins the transcript when its run starts.

        Needs an API key or an end user's token with the scope `read`.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/TranscriptMessage"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /threads/{thread_id}/state:
    get:
      operationId: getThreadState
      summary: Get the state of a thread's agent
      tags:
        - Messages and runs
      description: Needs an API key or an end user's token with the scope `read`.
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AgentState"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /threads/{thread_id}/runs:
    get:
      operationId: listRuns
      summary: List a thread's runs, oldest first
      tags:
        - Messages and runs
      description: Needs an API key or an end user's token with the scope `read`.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/Run"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /threads/{thread_id}/runs/{run_id}:
    get:
      operationId: getRun
      summary: Get a run
      tags:
        - Messages and runs
      description: Needs an API key or an end user's token with the scope `read`.
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: run_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Run"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /threads/{thread_id}/plan:
    get:
      operationId: getPlan
      summary: Get a thread's plan
      tags:
        - Messages and runs
      description: Needs an API key or an end user's token with the scope `read`.
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Plan"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /threads/{thread_id}/runs/{run_id}/cancel:
    post:
      operationId: cancelRun
      summary: Cancel a run's turn, whether it is queued, running or paused
      tags:
        - Messages and runs
      description: |-
        A run whose turn has finished is returned as it is. A paused turn ends with one more run, which is returned.

        Needs an API key or an end user's token with the scope `run`.
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: run_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Run"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /threads/{thread_id}/runs/{run_id}/calls:
    get:
      operationId: listModelCalls
      summary: List a run's model calls, in the order in which they began
      tags:
        - Messages and runs
      description: |-
        A call is listed once it has ended, and for `event_retention_days`. Each try is a call.

        Needs an API key with the scope `read`.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: run_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/ModelCall"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /threads/{thread_id}/runs/{run_id}/calls/{call_id}:
    get:
      operationId: getModelCall
      summary: Get a model call with its request and its reply
      tags:
        - Messages and runs
      description: Needs an API key with the scope `read`.
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: run_id
          required: true
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: call_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ModelCallDetail"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /runs:
    get:
      operationId: searchRuns
      summary: List the runs of all threads, newest first
      tags:
        - Messages and runs
      description: Needs an API key or an end user's token with the scope `read`.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
        - schema:
            type: string
            enum:
              - pending
              - running
              - success
              - interrupted
              - cancelled
              - error
          in: query
          name: status
          required: false
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: query
          name: agent
          required: false
        - schema:
            type: integer
            minimum: 0
            maximum: 2147483647
          in: query
          name: agent_version
          required: false
        - schema:
            type: string
          in: query
          name: agent_shared
          required: false
          description: Whether `agent_version` counts the versions of a shared agent, and not of the tenant's own.
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: query
          name: user_id
          required: false
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: query
          name: error_code
          required: false
        - schema:
            type: number
            enum:
              - 1
              - -1
          in: query
          name: score
          required: false
        - schema:
            type: string
          in: query
          name: from
          required: false
          description: The first day or instant that counts. UTC, unless it has an offset.
        - schema:
            type: string
          in: query
          name: to
          required: false
          description: The last day that counts, or the first instant that does not.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/ListedRun"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /runs/stats:
    get:
      operationId: listRunStats
      summary: Sum runs, errors, cost, time and feedback
      tags:
        - Messages and runs
      description: |-
        One row, or with `group_by` one for each group that has runs, ordered by its key.

        Needs an API key with the scope `read`.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
        - schema:
            type: string
            enum:
              - pending
              - running
              - success
              - interrupted
              - cancelled
              - error
          in: query
          name: status
          required: false
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: query
          name: agent
          required: false
        - schema:
            type: integer
            minimum: 0
            maximum: 2147483647
          in: query
          name: agent_version
          required: false
        - schema:
            type: string
          in: query
          name: agent_shared
          required: false
          description: Whether `agent_version` counts the versions of a shared agent, and not of the tenant's own.
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: query
          name: user_id
          required: false
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: query
          name: error_code
          required: false
        - schema:
            type: number
            enum:
              - 1
              - -1
          in: query
          name: score
          required: false
        - schema:
            type: string
          in: query
          name: from
          required: false
          description: The first day or instant that counts. UTC, unless it has an offset.
        - schema:
            type: string
          in: query
          name: to
          required: false
          description: The last day that counts, or the first instant that does not.
        - schema:
            type: string
          in: query
          name: group_by
          required: false
          description: One or more of agent, agent_version, status, error_code, user, day, with commas.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/RunStats"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/runs:
    get:
      operationId: searchTenantRuns
      summary: List the runs of all tenants, newest first
      tags:
        - Admin
      description: Needs the admin key.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
        - schema:
            type: string
            enum:
              - pending
              - running
              - success
              - interrupted
              - cancelled
              - error
          in: query
          name: status
          required: false
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: query
          name: agent
          required: false
        - schema:
            type: integer
            minimum: 0
            maximum: 2147483647
          in: query
          name: agent_version
          required: false
        - schema:
            type: string
          in: query
          name: agent_shared
          required: false
          description: Whether `agent_version` counts the versions of a shared agent, and not of the tenant's own.
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: query
          name: user_id
          required: false
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: query
          name: error_code
          required: false
        - schema:
            type: number
            enum:
              - 1
              - -1
          in: query
          name: score
          required: false
        - schema:
            type: string
          in: query
          name: from
          required: false
          description: The first day or instant that counts. UTC, unless it has an offset.
        - schema:
            type: string
          in: query
          name: to
          required: false
          description: The last day that counts, or the first instant that does not.
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: query
          name: tenant_id
          required: false
          description: Only this tenant.
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/TenantRun"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/runs/stats:
    get:
      operationId: listTenantRunStats
      summary: Sum runs, errors, cost, time and feedback across tenants
      tags:
        - Admin
      description: |-
        One row, or with `group_by` one for each group that has runs, ordered by its key.

        Needs the admin key.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
        - schema:
            type: string
            enum:
              - pending
              - running
              - success
              - interrupted
              - cancelled
              - error
          in: query
          name: status
          required: false
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: query
          name: agent
          required: false
        - schema:
            type: integer
            minimum: 0
            maximum: 2147483647
          in: query
          name: agent_version
          required: false
        - schema:
            type: string
          in: query
          name: agent_shared
          required: false
          description: Whether `agent_version` counts the versions of a shared agent, and not of the tenant's own.
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: query
          name: user_id
          required: false
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: query
          name: error_code
          required: false
        - schema:
            type: number
            enum:
              - 1
              - -1
          in: query
          name: score
          required: false
        - schema:
            type: string
          in: query
          name: from
          required: false
          description: The first day or instant that counts. UTC, unless it has an offset.
        - schema:
            type: string
          in: query
          name: to
          required: false
          description: The last day that counts, or the first instant that does not.
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: query
          name: tenant_id
          required: false
          description: Only this tenant.
        - schema:
            type: string
          in: query
          name: group_by
          required: false
          description: One or more of agent, agent_version, status, error_code, user, day, tenant, with commas.
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/TenantRunStats"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /threads/{thread_id}/runs/{run_id}/feedback:
    put:
      operationId: putFeedback
      summary: Rate a run, in place of any earlier feedback
      tags:
        - Messages and runs
      description: Needs an API key or an end user's token with the scope `run`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                score:
                  type: number
                  enum:
                    - 1
                    - -1
                comment:
                  anyOf:
                    - type: string
                      maxLength: 4000
                    - type: "null"
              required:
                - score
              additionalProperties: false
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: run_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Feedback"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteFeedback
      summary: Take a run's feedback back
      tags:
        - Messages and runs
      description: Needs an API key or an end user's token with the scope `run`.
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: run_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
        tokens: true
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /interrupts:
    get:
      operationId: listInterrupts
      summary: List the interrupts of all threads
      tags:
        - Interrupts
      description: Needs an API key or an end user's token with the scope `read`.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
        - schema:
            default: open
            type: string
            enum:
              - open
              - answered
              - withdrawn
              - expired
          in: query
          name: status
          required: false
        - schema:
            default: oldest
            type: string
            enum:
              - oldest
              - newest
          in: query
          name: order
          required: false
          description: By the time at which they were asked.
        - schema:
            type: string
            enum:
              - approve
              - edit
              - reject
              - respond
          in: query
          name: decision
          required: false
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: query
          name: tool
          required: false
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: query
          name: agent
          required: false
          description: The agent or subagent that asked.
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: query
          name: decided_by
          required: false
          description: A key's id or name, or a user's id.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/Interrupt"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /threads/{thread_id}/interrupts:
    get:
      operationId: listThreadInterrupts
      summary: List a thread's interrupts
      tags:
        - Interrupts
      description: Needs an API key or an end user's token with the scope `read`.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
        - schema:
            default: open
            type: string
            enum:
              - open
              - answered
              - withdrawn
              - expired
          in: query
          name: status
          required: false
        - schema:
            default: oldest
            type: string
            enum:
              - oldest
              - newest
          in: query
          name: order
          required: false
          description: By the time at which they were asked.
        - schema:
            type: string
            enum:
              - approve
              - edit
              - reject
              - respond
          in: query
          name: decision
          required: false
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: query
          name: tool
          required: false
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: query
          name: agent
          required: false
          description: The agent or subagent that asked.
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: query
          name: decided_by
          required: false
          description: A key's id or name, or a user's id.
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/Interrupt"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /threads/{thread_id}/interrupts/{interrupt_id}:
    get:
      operationId: getInterrupt
      summary: Get an interrupt, with what became of it
      tags:
        - Interrupts
      description: Needs an API key or an end user's token with the scope `read`.
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: interrupt_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Interrupt"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /threads/{thread_id}/resume:
    post:
      operationId: resumeThread
      summary: Answer open interrupts
      tags:
        - Interrupts
      description: |-
        An interrupt whose `approver` is `tenant` needs the `approve` scope.

        Needs an API key or an end user's token with the scope `run` or `approve`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                decisions:
                  default: []
                  maxItems: 1000
                  type: array
                  items:
                    anyOf:
                      - oneOf:
                          - type: object
                            properties:
                              interrupt_id:
                                type: string
                                maxLength: 256
                              type:
                                type: string
                                enum:
                                  - approve
                            required:
                              - type
                            additionalProperties: false
                          - type: object
                            properties:
                              interrupt_id:
                                type: string
                                maxLength: 256
                              type:
                                type: string
                                enum:
                                  - edit
                              args:
                                type: object
                                propertyNames:
                                  type: string
                                additionalProperties: {}
                            required:
                              - type
                              - args
                            additionalProperties: false
                          - type: object
                            properties:
                              interrupt_id:
                                type: string
                                maxLength: 256
                              type:
                                type: string
                                enum:
                                  - reject
                              message:
                                type: string
                            required:
                              - type
                            additionalProperties: false
                          - type: object
                            properties:
                              interrupt_id:
                                type: string
                                maxLength: 256
                              type:
                                type: string
                                enum:
                                  - respond
                              message:
                                type: string
                              value:
                                description: Any JSON, in place of `message`.
                            required:
                              - type
                            additionalProperties: false
                      - type: string
                        enum:
                          - approve
                          - reject
                run_id:
                  description: The paused run that these decisions are meant for. Decisions without ids need it.
                  type: string
                  format: uuid
                  pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                context:
                  description: Values that are laid over the turn's context, under the rules for a message.
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                wait:
                  type: boolean
              additionalProperties: false
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: header
          name: idempotency-key
          required: false
          description: For 24 hours the same key and body return what the first request made.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
          - approve
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Run"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /resume:
    post:
      operationId: resume
      summary: Answer open interrupts of the thread that the body names
      tags:
        - Interrupts
      description: |-
        An interrupt whose `approver` is `tenant` needs the `approve` scope.

        Needs an API key or an end user's token with the scope `run` or `approve`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                decisions:
                  default: []
                  maxItems: 1000
                  type: array
                  items:
                    anyOf:
                      - oneOf:
                          - type: object
                            properties:
                              interrupt_id:
                                type: string
                                maxLength: 256
                              type:
                                type: string
                                enum:
                                  - approve
                            required:
                              - type
                            additionalProperties: false
                          - type: object
                            properties:
                              interrupt_id:
                                type: string
                                maxLength: 256
                              type:
                                type: string
                                enum:
                                  - edit
                              args:
                                type: object
                                propertyNames:
                                  type: string
                                additionalProperties: {}
                            required:
                              - type
                              - args
                            additionalProperties: false
                          - type: object
                            properties:
                              interrupt_id:
                                type: string
                                maxLength: 256
                              type:
                                type: string
                                enum:
                                  - reject
                              message:
                                type: string
                            required:
                              - type
                            additionalProperties: false
                          - type: object
                            properties:
                              interrupt_id:
                                type: string
                                maxLength: 256
                              type:
                                type: string
                                enum:
                                  - respond
                              message:
                                type: string
                              value:
                                description: Any JSON, in place of `message`.
                            required:
                              - type
                            additionalProperties: false
                      - type: string
                        enum:
                          - approve
                          - reject
                run_id:
                  description: The paused run that these decisions are meant for. Decisions without ids need it.
                  type: string
                  format: uuid
                  pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                context:
                  description: Values that are laid over the turn's context, under the rules for a message.
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                wait:
                  type: boolean
                thread_id:
                  type: string
                  format: uuid
                  pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
              required:
                - thread_id
              additionalProperties: false
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: header
          name: idempotency-key
          required: false
          description: For 24 hours the same key and body return what the first request made.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
          - approve
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Run"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /threads/{thread_id}/events:
    get:
      operationId: listEvents
      summary: List or stream a thread's events
      tags:
        - Events
      description: >-
        A JSON list, or server-sent events with `Accept: text/event-stream`. Without a position, a live stream starts at
        the oldest unfinished run, or else with the next event. The list starts at the oldest event kept, and a page of
        large events may hold fewer than `limit`.


        Needs an API key or an end user's token with the scope `read`.
      parameters:
        - schema:
            type: integer
            minimum: 0
          in: query
          name: after
          required: false
          description: Start after this `seq`. 0 is the start of the thread.
        - schema:
            type: integer
            minimum: 0
          in: query
          name: cursor
          required: false
          description: A `next_cursor`, or a `seq`. It wins over `after`.
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              enum:
                - run
                - messages
                - updates
                - checkpoint
                - tools
                - subagent
                - interrupt
                - custom
                - warning
                - feedback
                - title
          in: query
          name: types
          required: false
          description: Only these event types, separated by commas.
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              maxLength: 2048
          in: query
          name: ns
          required: false
          description: Only this subagent invocation, such as `tools:<id>`, and those nested under it.
        - schema:
            type: string
          in: query
          name: subagents
          required: false
          description: "`false` leaves out the subagents of the main agent, or of `ns`."
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
          description: For the JSON list only.
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
        - schema:
            type: integer
            minimum: 0
          in: header
          name: last-event-id
          required: false
          description: For SSE. It wins over `cursor` and `after`, as a browser reconnects with the same URL.
      security:
        - bearer: []
        - apiKey: []
        - queryToken: []
      x-access:
        scopes:
          - read
        tokens: true
        queryToken: true
      responses:
        "200":
          description: A page of events, or a stream in which `id` is the `seq` and `data` the event.
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/Event"
                  next_cursor:
                    type:
                      - string
                      - "null"
                  last_seq:
                    type: integer
                    description: Where to go on, as `after`. It also counts the events that a filter left out.
                required:
                  - data
                  - next_cursor
                  - last_seq
            text/event-stream:
              schema:
                $ref: "#/components/schemas/Event"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /threads/{thread_id}/ws:
    get:
      operationId: openSocket
      summary: Stream a thread's events and send commands over a WebSocket
      tags:
        - Events
      description: >-
        A WebSocket with one event in each text frame. Without a position, a live stream starts at the oldest unfinished
        run, or else with the next event. The client may send commands: `message` (scope run), `resume` (scope run or
        approve), `cancel` (scope run), `cursor` (scope read). The server closes with 1001 when it stops, and with 4000
        plus the HTTP status when access ends: 4401, 4403, 4404 or 4410. A caller that has too many streams open gets
        4429.


        Needs an API key or an end user's token with the scope `read`.
      parameters:
        - schema:
            type: integer
            minimum: 0
          in: query
          name: after
          required: false
          description: Start after this `seq`. 0 is the start of the thread.
        - schema:
            type: integer
            minimum: 0
          in: query
          name: cursor
          required: false
          description: A `next_cursor`, or a `seq`. It wins over `after`.
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              enum:
                - run
                - messages
                - updates
                - checkpoint
                - tools
                - subagent
                - interrupt
                - custom
                - warning
                - feedback
                - title
          in: query
          name: types
          required: false
          description: Only these event types, separated by commas.
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              maxLength: 2048
          in: query
          name: ns
          required: false
          description: Only this subagent invocation, such as `tools:<id>`, and those nested under it.
        - schema:
            type: string
          in: query
          name: subagents
          required: false
          description: "`false` leaves out the subagents of the main agent, or of `ns`."
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
      security:
        - bearer: []
        - apiKey: []
        - queryToken: []
      x-access:
        scopes:
          - read
        tokens: true
        queryToken: true
      responses:
        "101":
          description: Upgraded. The server's frames are events and replies, and the client's are commands.
          content:
            application/json:
              schema:
                anyOf:
                  - $ref: "#/components/schemas/Event"
                  - $ref: "#/components/schemas/CommandReply"
                  - oneOf:
                      - type: object
                        properties:
                          content:
                            anyOf:
                              - type: string
                                minLength: 1
                              - minItems: 1
                                type: array
                                items:
                                  type: object
                                  properties:
                                    type:
                                      type: string
                                  required:
                                    - type
                                  additionalProperties: {}
                          input:
                            description: An update of the agent's state, in place of `content`.
                            type: object
                            propertyNames:
                              type: string
                            additionalProperties: {}
                          replace:
                            description: The id of a human message to go on from. With `content` it is edited, and without it is answered again.
                            type: string
                            minLength: 1
                            maxLength: 256
                          context:
                            description: Values for tools. They are stored encrypted and never shown to the model.
                            type: object
                            propertyNames:
                              type: string
                            additionalProperties: {}
                          wait:
                            description: Answer when the run has ended, or after 120 s.
                            type: boolean
                          multitask_strategy:
                            type: string
                            enum:
                              - enqueue
                              - reject
                              - interrupt
                              - rollback
                          id:
                            description: Comes back in the reply.
                            anyOf:
                              - anyOf:
                                  - type: string
                                    maxLength: 256
                                  - type: number
                              - type: "null"
                          op:
                            type: string
                            enum:
                              - message
                        required:
                          - op
                      - type: object
                        properties:
                          decisions:
                            default: []
                            maxItems: 1000
                            type: array
                            items:
                              anyOf:
                                - oneOf:
                                    - type: object
                                      properties:
                                        interrupt_id:
                                          type: string
                                          maxLength: 256
                                        type:
                                          type: string
                                          enum:
                                            - approve
                                      required:
                                        - type
                                    - type: object
                                      properties:
                                        interrupt_id:
                                          type: string
                                          maxLength: 256
                                        type:
                                          type: string
                                          enum:
                                            - edit
                                        args:
                                          type: object
                                          propertyNames:
                                            type: string
                                          additionalProperties: {}
                                      required:
                                        - type
                                        - args
                                    - type: object
                                      properties:
                                        interrupt_id:
                                          type: string
                                          maxLength: 256
                                        type:
                                          type: string
                                          enum:
                                            - reject
                                        message:
                                          type: string
                                      required:
                                        - type
                                    - type: object
                                      properties:
                                        interrupt_id:
                                          type: string
                                          maxLength: 256
                                        type:
                                          type: string
                                          enum:
                                            - respond
                                        message:
                                          type: string
                                        value:
                                          description: Any JSON, in place of `message`.
                                      required:
                                        - type
                                - type: string
                                  enum:
                                    - approve
                                    - reject
                          run_id:
                            description: The paused run that these decisions are meant for. Decisions without ids need it.
                            type: string
                            format: uuid
                            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                          context:
                            description: Values that are laid over the turn's context, under the rules for a message.
                            type: object
                            propertyNames:
                              type: string
                            additionalProperties: {}
                          wait:
                            type: boolean
                          id:
                            description: Comes back in the reply.
                            anyOf:
                              - anyOf:
                                  - type: string
                                    maxLength: 256
                                  - type: number
                              - type: "null"
                          op:
                            type: string
                            enum:
                              - resume
                        required:
                          - decisions
                          - op
                      - type: object
                        properties:
                          id:
                            description: Comes back in the reply.
                            anyOf:
                              - anyOf:
                                  - type: string
                                    maxLength: 256
                                  - type: number
                              - type: "null"
                          op:
                            type: string
                            enum:
                              - cancel
                          run_id:
                            type: string
                            format: uuid
                            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                        required:
                          - op
                          - run_id
                      - type: object
                        properties:
                          id:
                            description: Comes back in the reply.
                            anyOf:
                              - anyOf:
                                  - type: string
                                    maxLength: 256
                                  - type: number
                              - type: "null"
                          op:
                            type: string
                            enum:
                              - cursor
                        required:
                          - op
                    description: A frame from the client.
                description: Upgraded. The server's frames are events and replies, and the client's are commands.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /changes:
    get:
      operationId: streamChanges
      summary: Hear which lists have changed
      tags:
        - Events
      description: >-
        With `Accept: text/event-stream`, an event names the lists that have changed, at most twice a second. The first
        event, one event a minute, and the reply without that header name all that the key may read.


        Needs an API key with the scope `read` or `manage`.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
          - manage
        tokens: false
      responses:
        "200":
          description: A stream in which each `data` names lists.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Changes"
            text/event-stream:
              schema:
                $ref: "#/components/schemas/Changes"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/changes:
    get:
      operationId: streamSharedChanges
      summary: Hear which lists have changed
      tags:
        - Admin
      description: >-
        With `Accept: text/event-stream`, an event names the lists that have changed, at most twice a second. The first
        event, one event a minute, and the reply without that header name all that the key may read.


        Needs the admin key.
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: A stream in which each `data` names lists.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Changes"
            text/event-stream:
              schema:
                $ref: "#/components/schemas/Changes"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /threads/{thread_id}/files:
    get:
      operationId: listThreadFiles
      summary: List the files that a thread's agent sees
      tags:
        - Files
      description: Needs an API key or an end user's token with the scope `read`.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
        - schema:
            default: /
            type: string
          in: query
          name: prefix
          required: false
          description: Only paths that start with this text.
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/File"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /threads/{thread_id}/files/{path}:
    get:
      operationId: getThreadFile
      summary: Download a thread's file
      tags:
        - Files
      description: >-
        The bytes come as an attachment, with an `ETag`. `If-None-Match` and `If-Match` work. With `as=text` the reply
        is the file's text, from any common encoding, a PDF or an Office file, or 422 with the cause.


        Needs an API key or an end user's token with the scope `read`.
      parameters:
        - schema:
            type: string
            enum:
              - bytes
              - text
          in: query
          name: as
          required: false
          description: With `text`, the reply is JSON with the text that an agent reads.
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
        - schema:
            type: string
          in: path
          name: path
          required: true
          description: The file's path, with its slashes.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: The file's bytes, or its text.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                $ref: "#/components/schemas/FileText"
        "304":
          description: The file still has that ETag.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    put:
      operationId: putThreadFile
      summary: Upload a thread's file
      tags:
        - Files
      description: >-
        The body is stored as it is, whatever its content type, up to 25 MiB. `If-Match` guards against a lost update,
        and `If-None-Match: *` against replacing a file. A SKILL.md that cannot be used gets 422. Tenant, agent and
        read-only folders need `manage`, and a thread's own files `run`.


        Needs an API key or an end user's token with the scope `run` or `manage`.
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
        - schema:
            type: string
          in: path
          name: path
          required: true
          description: The file's path, with its slashes.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
          - manage
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/File"
        "201":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/File"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteThreadFile
      summary: Delete a thread's file or folder
      tags:
        - Files
      description: >-
        A folder goes whole or not at all. `If-Match` works on a file. Tenant, agent and read-only folders need
        `manage`, and a thread's own files `run`.


        Needs an API key or an end user's token with the scope `run` or `manage`.
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
        - schema:
            type: string
          in: path
          name: path
          required: true
          description: The file's path, with its slashes.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
          - manage
        tokens: true
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /files:
    get:
      operationId: listFiles
      summary: List files that outlive threads
      tags:
        - Files
      description: Needs an API key or an end user's token with the scope `read`.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
        - schema:
            default: /
            type: string
          in: query
          name: prefix
          required: false
          description: Only paths that start with this text.
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: query
          name: user_id
          required: false
          description: This user's folders, instead of the tenant's.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: query
          name: agent
          required: false
          description: This agent's folders, instead of the tenant's.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/File"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /files/{path}:
    get:
      operationId: getFile
      summary: Download a file that outlives threads
      tags:
        - Files
      description: >-
        The bytes come as an attachment, with an `ETag`. `If-None-Match` and `If-Match` work. With `as=text` the reply
        is the file's text, from any common encoding, a PDF or an Office file, or 422 with the cause.


        Needs an API key or an end user's token with the scope `read`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: query
          name: user_id
          required: false
          description: This user's folders, instead of the tenant's.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: query
          name: agent
          required: false
          description: This agent's folders, instead of the tenant's.
        - schema:
            type: string
            enum:
              - bytes
              - text
          in: query
          name: as
          required: false
          description: With `text`, the reply is JSON with the text that an agent reads.
        - schema:
            type: string
          in: path
          name: path
          required: true
          description: The file's path, with its slashes.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: The file's bytes, or its text.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                $ref: "#/components/schemas/FileText"
        "304":
          description: The file still has that ETag.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    put:
      operationId: putFile
      summary: Upload a file that outlives threads
      tags:
        - Files
      description: >-
        The body is stored as it is, whatever its content type, up to 25 MiB. `If-Match` guards against a lost update,
        and `If-None-Match: *` against replacing a file. A SKILL.md that cannot be used gets 422. Tenant, agent and
        read-only folders need `manage`, and a thread's own files `run`.


        Needs an API key or an end user's token with the scope `run` or `manage`.
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: query
          name: user_id
          required: false
          description: This user's folders, instead of the tenant's.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: query
          name: agent
          required: false
          description: This agent's folders, instead of the tenant's.
        - schema:
            type: string
          in: path
          name: path
          required: true
          description: The file's path, with its slashes.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
          - manage
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/File"
        "201":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/File"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteFile
      summary: Delete a file or folder that outlives threads
      tags:
        - Files
      description: >-
        A folder goes whole or not at all. `If-Match` works on a file. Tenant, agent and read-only folders need
        `manage`, and a thread's own files `run`.


        Needs an API key or an end user's token with the scope `run` or `manage`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: query
          name: user_id
          required: false
          description: This user's folders, instead of the tenant's.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: query
          name: agent
          required: false
          description: This agent's folders, instead of the tenant's.
        - schema:
            type: string
          in: path
          name: path
          required: true
          description: The file's path, with its slashes.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
          - manage
        tokens: true
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /skills:
    get:
      operationId: listSkills
      summary: List the skills in the tenant's, a user's or an agent's folders
      tags:
        - Files
      description: Needs an API key with the scope `read`.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: query
          name: user_id
          required: false
          description: This user's folders, instead of the tenant's.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: query
          name: agent
          required: false
          description: This agent's folders, instead of the tenant's.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/Skill"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/files:
    get:
      operationId: listSharedFiles
      summary: List the operator's files
      tags:
        - Admin
      description: Needs the admin key.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
        - schema:
            default: /
            type: string
          in: query
          name: prefix
          required: false
          description: Only paths that start with this text.
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/File"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/files/{path}:
    get:
      operationId: getSharedFile
      summary: Download one of the operator's files
      tags:
        - Admin
      description: >-
        The bytes come as an attachment, with an `ETag`. `If-None-Match` and `If-Match` work. With `as=text` the reply
        is the file's text, from any common encoding, a PDF or an Office file, or 422 with the cause.


        Needs the admin key.
      parameters:
        - schema:
            type: string
            enum:
              - bytes
              - text
          in: query
          name: as
          required: false
          description: With `text`, the reply is JSON with the text that an agent reads.
        - schema:
            type: string
          in: path
          name: path
          required: true
          description: The file's path, with its slashes.
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: The file's bytes, or its text.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                $ref: "#/components/schemas/FileText"
        "304":
          description: The file still has that ETag.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    put:
      operationId: putSharedFile
      summary: Upload a file for mounts with the scope operator
      tags:
        - Admin
      description: >-
        The body is stored as it is, whatever its content type, up to 25 MiB. `If-Match` guards against a lost update,
        and `If-None-Match: *` against replacing a file. A SKILL.md that cannot be used gets 422.


        Needs the admin key.
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
      parameters:
        - schema:
            type: string
          in: path
          name: path
          required: true
          description: The file's path, with its slashes.
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/File"
        "201":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/File"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteSharedFile
      summary: Delete a file or folder of the operator's
      tags:
        - Admin
      description: |-
        A folder goes whole or not at all. `If-Match` works on a file.

        Needs the admin key.
      parameters:
        - schema:
            type: string
          in: path
          name: path
          required: true
          description: The file's path, with its slashes.
      security:
        - adminKey: []
      x-access: admin
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /store/items:
    put:
      operationId: putStoreItem
      summary: Save an item
      tags:
        - Store
      description: Needs an API key with the scope `run`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                namespace:
                  minItems: 1
                  maxItems: 64
                  type: array
                  items:
                    type: string
                    minLength: 1
                    pattern: ^[^.]*$
                key:
                  type: string
                  minLength: 1
                value:
                  type: object
                  additionalProperties: true
                index:
                  description: The fields that `query` searches, such as `notes[*].text`. All by default, and none with false.
                  anyOf:
                    - anyOf:
                        - type: boolean
                          enum:
                            - false
                        - maxItems: 100
                          type: array
                          items:
                            type: string
                            maxLength: 256
                    - type: "null"
                ttl:
                  description: Minutes until the item expires.
                  anyOf:
                    - type: number
                      exclusiveMinimum: 0
                      maximum: 52560000
                    - type: "null"
              required:
                - namespace
                - key
                - value
              additionalProperties: false
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
        tokens: false
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: getStoreItem
      summary: Read an item
      tags:
        - Store
      description: Needs an API key with the scope `read`.
      parameters:
        - schema:
            type: string
          in: query
          name: namespace
          required: true
          description: The labels, joined by dots.
        - schema:
            type: string
            minLength: 1
          in: query
          name: key
          required: true
        - schema:
            type: string
          in: query
          name: refresh_ttl
          required: false
          description: Whether reading starts the `ttl` anew. True by default.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: false
      responses:
        "200":
          description: The item, or null if there is none.
          content:
            application/json:
              schema:
                anyOf:
                  - $ref: "#/components/schemas/StoreItem"
                  - type: "null"
                description: The item, or null if there is none.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteStoreItem
      summary: Delete an item, if it exists
      tags:
        - Store
      description: Needs an API key with the scope `run`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                namespace:
                  minItems: 1
                  maxItems: 64
                  type: array
                  items:
                    type: string
                    minLength: 1
                    pattern: ^[^.]*$
                key:
                  type: string
                  minLength: 1
              required:
                - namespace
                - key
              additionalProperties: false
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
        tokens: false
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /store/items/search:
    post:
      operationId: searchStoreItems
      summary: Find items by namespace, fields, and words or meaning
      tags:
        - Store
      description: Needs an API key with the scope `read`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                namespace_prefix:
                  anyOf:
                    - maxItems: 64
                      type: array
                      items:
                        type: string
                        minLength: 1
                        pattern: ^[^.]*$
                    - type: "null"
                filter:
                  description: Values by field, or `$eq`, `$ne`, `$gt`, `$gte`, `$lt`, `$lte`, `$in`, `$nin`, `$exists`.
                  anyOf:
                    - type: object
                      additionalProperties: true
                    - type: "null"
                query:
                  description: "What to look for: by words, or by meaning if the store has an index. The best matches come first."
                  anyOf:
                    - type: string
                      maxLength: 4096
                    - type: "null"
                refresh_ttl:
                  description: Whether reading starts the `ttl` anew. True by default.
                  type:
                    - boolean
                    - "null"
                limit:
                  description: 10 by default.
                  anyOf:
                    - type: integer
                      minimum: 1
                      maximum: 1000
                    - type: "null"
                offset:
                  anyOf:
                    - type: integer
                      minimum: 0
                    - type: "null"
              additionalProperties: false
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/StoreItem"
                  warning:
                    description: Why the store's index did not rank all of them.
                    type: string
                required:
                  - items
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /store/namespaces:
    post:
      operationId: listStoreNamespaces
      summary: List the namespaces that hold items
      tags:
        - Store
      description: Needs an API key with the scope `read`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                prefix:
                  description: "`*` stands for any one label."
                  anyOf:
                    - maxItems: 64
                      type: array
                      items:
                        type: string
                        minLength: 1
                        pattern: ^[^.]*$
                    - type: "null"
                suffix:
                  description: "`*` stands for any one label."
                  anyOf:
                    - maxItems: 64
                      type: array
                      items:
                        type: string
                        minLength: 1
                        pattern: ^[^.]*$
                    - type: "null"
                max_depth:
                  description: Cuts each namespace to this many labels.
                  anyOf:
                    - type: integer
                      minimum: 1
                      maximum: 2147483647
                    - type: "null"
                limit:
                  description: 100 by default.
                  anyOf:
                    - type: integer
                      minimum: 1
                      maximum: 1000
                    - type: "null"
                offset:
                  anyOf:
                    - type: integer
                      minimum: 0
                    - type: "null"
              additionalProperties: false
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  namespaces:
                    type: array
                    items:
                      type: array
                      items:
                        type: string
                required:
                  - namespaces
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /store/index:
    put:
      operationId: putStoreIndex
      summary: Make the store's query a search by meaning
      tags:
        - Store
      description: |-
        The items that are there already are embedded in the background.

        Needs an API key with the scope `manage`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/StoreIndexInput"
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StoreIndexState"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: getStoreIndex
      summary: Get the store's index
      tags:
        - Store
      description: Needs an API key with the scope `read` or `manage`.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
          - manage
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StoreIndexState"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteStoreIndex
      summary: Delete the store's index, and its vectors
      tags:
        - Store
      description: Needs an API key with the scope `manage`.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /agents/{name}:
    put:
      operationId: putAgent
      summary: Save an agent's spec
      tags:
        - Agents
      description: |-
        A changed spec makes a new version; an unchanged one does not. `If-Match` guards against a lost update.

        Needs an API key with the scope `manage`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AgentSpecInput"
          application/yaml:
            schema:
              $ref: "#/components/schemas/AgentSpecInput"
      parameters:
        - schema:
            type: string
          in: query
          name: dry_run
          required: false
          description: "`true` answers as a save would, and saves nothing."
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
        - schema:
            type: string
          in: header
          name: if-match
          required: false
          description: The `ETag` that it must still have. Otherwise the reply is 412.
        - schema:
            type: string
          in: header
          name: if-none-match
          required: false
          description: With `*`, it must not exist yet. Otherwise the reply is 412.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Agent"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: getAgent
      summary: Get an agent
      tags:
        - Agents
      description: Needs an API key with the scope `read` or `manage`.
      parameters:
        - schema:
            type: integer
            minimum: 0
            maximum: 2147483647
          in: query
          name: version
          required: false
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
          - manage
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Agent"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteAgent
      summary: Delete an agent with all its versions
      tags:
        - Agents
      description: |-
        409 while it has a turn that is queued, running or paused. Its threads stay readable.

        Needs an API key with the scope `manage`.
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
        - schema:
            type: string
          in: header
          name: if-match
          required: false
          description: The `ETag` that it must still have. Otherwise the reply is 412.
        - schema:
            type: string
          in: header
          name: if-none-match
          required: false
          description: With `*`, it must not exist yet. Otherwise the reply is 412.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /agents:
    get:
      operationId: listAgents
      summary: List agents
      tags:
        - Agents
      description: Needs an API key with the scope `read` or `manage`.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
          - manage
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      type: object
                      properties:
                        name:
                          type: string
                        version:
                          type: integer
                          description: 0 for the built-in agent and the operator's graphs.
                        description:
                          type:
                            - string
                            - "null"
                        source:
                          type: string
                          enum:
                            - tenant
                            - operator
                            - built_in
                        updated_at:
                          anyOf:
                            - type: string
                              format: date-time
                            - type: "null"
                      required:
                        - name
                        - version
                        - description
                        - source
                        - updated_at
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /agents/{name}/versions:
    get:
      operationId: listAgentVersions
      summary: List an agent's versions, oldest first
      tags:
        - Agents
      description: Needs an API key with the scope `read` or `manage`.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
          - manage
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      type: object
                      properties:
                        name:
                          type: string
                        version:
                          type: integer
                          description: 0 for the built-in agent and the operator's graphs.
                        spec:
                          type: object
                          propertyNames:
                            type: string
                          additionalProperties: {}
                          description:
                            An `AgentSpec`, as it was saved, with a mark for each credential. Of an operator's agent, only its
                            `description`.
                        text:
                          description: The YAML that it was saved as, with its comments and the same marks. Null if it was saved as JSON.
                          type:
                            - string
                            - "null"
                        created_at:
                          anyOf:
                            - type: string
                              format: date-time
                            - type: "null"
                      required:
                        - name
                        - version
                        - spec
                        - text
                        - created_at
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /agents/{name}/rollout:
    get:
      operationId: getRollout
      summary: Say which versions new turns get
      tags:
        - Agents
      description: |-
        The header `ETag` is for the `If-Match` of a change.

        Needs an API key with the scope `read` or `manage`.
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
          - manage
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Rollout"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    put:
      operationId: putRollout
      summary: Choose which versions new turns get
      tags:
        - Agents
      description: |-
        It replaces the whole rollout, so a `version` alone also withdraws a candidate.

        Needs an API key with the scope `manage`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RolloutInput"
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
        - schema:
            type: string
          in: header
          name: if-match
          required: false
          description: The `ETag` that it must still have. Otherwise the reply is 412.
        - schema:
            type: string
          in: header
          name: if-none-match
          required: false
          description: With `*`, it must not exist yet. Otherwise the reply is 412.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Rollout"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/agents/{name}:
    put:
      operationId: putSharedAgent
      summary: Save an agent's spec
      tags:
        - Admin
      description: |-
        A changed spec makes a new version; an unchanged one does not. `If-Match` guards against a lost update.

        Needs the admin key.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AgentSpecInput"
          application/yaml:
            schema:
              $ref: "#/components/schemas/AgentSpecInput"
      parameters:
        - schema:
            type: string
          in: query
          name: dry_run
          required: false
          description: "`true` answers as a save would, and saves nothing."
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
        - schema:
            type: string
          in: header
          name: if-match
          required: false
          description: The `ETag` that it must still have. Otherwise the reply is 412.
        - schema:
            type: string
          in: header
          name: if-none-match
          required: false
          description: With `*`, it must not exist yet. Otherwise the reply is 412.
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Agent"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: getSharedAgent
      summary: Get an agent
      tags:
        - Admin
      description: Needs the admin key.
      parameters:
        - schema:
            type: integer
            minimum: 0
            maximum: 2147483647
          in: query
          name: version
          required: false
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Agent"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteSharedAgent
      summary: Delete an agent with all its versions
      tags:
        - Admin
      description: |-
        409 while it has a turn that is queued, running or paused. Its threads stay readable.

        Needs the admin key.
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
        - schema:
            type: string
          in: header
          name: if-match
          required: false
          description: The `ETag` that it must still have. Otherwise the reply is 412.
        - schema:
            type: string
          in: header
          name: if-none-match
          required: false
          description: With `*`, it must not exist yet. Otherwise the reply is 412.
      security:
        - adminKey: []
      x-access: admin
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/agents:
    get:
      operationId: listSharedAgents
      summary: List agents
      tags:
        - Admin
      description: Needs the admin key.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      type: object
                      properties:
                        name:
                          type: string
                        version:
                          type: integer
                          description: 0 for the built-in agent and the operator's graphs.
                        description:
                          type:
                            - string
                            - "null"
                        source:
                          type: string
                          enum:
                            - tenant
                            - operator
                            - built_in
                        updated_at:
                          anyOf:
                            - type: string
                              format: date-time
                            - type: "null"
                      required:
                        - name
                        - version
                        - description
                        - source
                        - updated_at
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/agents/{name}/versions:
    get:
      operationId: listSharedAgentVersions
      summary: List an agent's versions, oldest first
      tags:
        - Admin
      description: Needs the admin key.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      type: object
                      properties:
                        name:
                          type: string
                        version:
                          type: integer
                          description: 0 for the built-in agent and the operator's graphs.
                        spec:
                          type: object
                          propertyNames:
                            type: string
                          additionalProperties: {}
                          description:
                            An `AgentSpec`, as it was saved, with a mark for each credential. Of an operator's agent, only its
                            `description`.
                        text:
                          description: The YAML that it was saved as, with its comments and the same marks. Null if it was saved as JSON.
                          type:
                            - string
                            - "null"
                        created_at:
                          anyOf:
                            - type: string
                              format: date-time
                            - type: "null"
                      required:
                        - name
                        - version
                        - spec
                        - text
                        - created_at
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/agents/{name}/rollout:
    get:
      operationId: getSharedRollout
      summary: Say which versions new turns get
      tags:
        - Admin
      description: |-
        The header `ETag` is for the `If-Match` of a change.

        Needs the admin key.
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Rollout"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    put:
      operationId: putSharedRollout
      summary: Choose which versions new turns get
      tags:
        - Admin
      description: |-
        It replaces the whole rollout, so a `version` alone also withdraws a candidate.

        Needs the admin key.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RolloutInput"
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
        - schema:
            type: string
          in: header
          name: if-match
          required: false
          description: The `ETag` that it must still have. Otherwise the reply is 412.
        - schema:
            type: string
          in: header
          name: if-none-match
          required: false
          description: With `*`, it must not exist yet. Otherwise the reply is 412.
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Rollout"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /datasets/{name}/cases/{case}:
    put:
      operationId: putCase
      summary: Save a case, written or from a run
      tags:
        - Evaluations
      description: |-
        A dataset exists for as long as it has a case. `from_run` also needs the scope read.

        Needs an API key with the scope `manage`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewCaseInput"
      parameters:
        - schema:
            type: string
          in: query
          name: dry_run
          required: false
          description: "`true` answers as a save would, and saves nothing."
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
        - schema:
            type: string
            maxLength: 200
          in: path
          name: case
          required: true
        - schema:
            type: string
          in: header
          name: if-match
          required: false
          description: The `ETag` that it must still have. Otherwise the reply is 412.
        - schema:
            type: string
          in: header
          name: if-none-match
          required: false
          description: With `*`, it must not exist yet. Otherwise the reply is 412.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Case"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: getCase
      summary: Get a case
      tags:
        - Evaluations
      description: Needs an API key with the scope `read`.
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
        - schema:
            type: string
            maxLength: 200
          in: path
          name: case
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Case"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteCase
      summary: Delete a case
      tags:
        - Evaluations
      description: Needs an API key with the scope `manage`.
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
        - schema:
            type: string
            maxLength: 200
          in: path
          name: case
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /datasets:
    get:
      operationId: listDatasets
      summary: List datasets
      tags:
        - Evaluations
      description: Needs an API key with the scope `read`.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/Dataset"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /datasets/{name}/cases:
    get:
      operationId: listCases
      summary: List a dataset's cases
      tags:
        - Evaluations
      description: Needs an API key with the scope `read`.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/CaseSummary"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /datasets/{name}:
    delete:
      operationId: deleteDataset
      summary: Delete a dataset with all its cases
      tags:
        - Evaluations
      description: |-
        Its evaluations stay, and one that is running goes on.

        Needs an API key with the scope `manage`.
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/datasets/{name}/cases/{case}:
    put:
      operationId: putSharedCase
      summary: Save a case, written or from a run
      tags:
        - Admin
      description: |-
        A dataset exists for as long as it has a case. `from_run` also needs the scope read.

        Needs the admin key.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewCaseInput"
      parameters:
        - schema:
            type: string
          in: query
          name: dry_run
          required: false
          description: "`true` answers as a save would, and saves nothing."
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
        - schema:
            type: string
            maxLength: 200
          in: path
          name: case
          required: true
        - schema:
            type: string
          in: header
          name: if-match
          required: false
          description: The `ETag` that it must still have. Otherwise the reply is 412.
        - schema:
            type: string
          in: header
          name: if-none-match
          required: false
          description: With `*`, it must not exist yet. Otherwise the reply is 412.
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Case"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: getSharedCase
      summary: Get a case
      tags:
        - Admin
      description: Needs the admin key.
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
        - schema:
            type: string
            maxLength: 200
          in: path
          name: case
          required: true
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Case"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteSharedCase
      summary: Delete a case
      tags:
        - Admin
      description: Needs the admin key.
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
        - schema:
            type: string
            maxLength: 200
          in: path
          name: case
          required: true
      security:
        - adminKey: []
      x-access: admin
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/datasets:
    get:
      operationId: listSharedDatasets
      summary: List datasets
      tags:
        - Admin
      description: Needs the admin key.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/Dataset"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/datasets/{name}/cases:
    get:
      operationId: listSharedCases
      summary: List a dataset's cases
      tags:
        - Admin
      description: Needs the admin key.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/CaseSummary"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/datasets/{name}:
    delete:
      operationId: deleteSharedDataset
      summary: Delete a dataset with all its cases
      tags:
        - Admin
      description: |-
        Its evaluations stay, and one that is running goes on.

        Needs the admin key.
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
      security:
        - adminKey: []
      x-access: admin
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /evals:
    post:
      operationId: createEval
      summary: Start an evaluation
      tags:
        - Evaluations
      description: |-
        It calls models and lists MCP servers' tools, and does nothing else outside.

        Needs an API key with the scope `run`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewEvalInput"
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: header
          name: idempotency-key
          required: false
          description: For 24 hours the same key and body return what the first request made.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
        tokens: false
      responses:
        "201":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Eval"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listEvals
      summary: List evaluations, newest first
      tags:
        - Evaluations
      description: Needs an API key with the scope `read`.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: query
          name: dataset
          required: false
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: query
          name: agent
          required: false
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/EvalSummary"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /evals/{eval_id}:
    get:
      operationId: getEval
      summary: Get an evaluation with its results so far
      tags:
        - Evaluations
      description: Needs an API key with the scope `read`.
      parameters:
        - schema:
            default: all
            type: string
            enum:
              - all
              - none
          in: query
          name: results
          required: false
          description: "`none` is for following the progress."
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: eval_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Eval"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteEval
      summary: Stop an evaluation, and delete it with its results and traces
      tags:
        - Evaluations
      description: Needs an API key with the scope `manage`.
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: eval_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /evals/{eval_id}/trials/{trial}:
    get:
      operationId: getTrace
      summary: Get the transcript, the tool calls and the model calls behind a result
      tags:
        - Evaluations
      description: Needs an API key with the scope `read`.
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: eval_id
          required: true
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: trial
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EvalTrace"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /evals/{eval_id}/trials/{trial}/calls/{call_id}:
    get:
      operationId: getTrialCall
      summary: Get a trial's model call with its request and its reply
      tags:
        - Evaluations
      description: Needs an API key with the scope `read`.
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: eval_id
          required: true
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: trial
          required: true
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: call_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ModelCallDetail"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /evals/{eval_id}/cancel:
    post:
      operationId: cancelEval
      summary: Cancel an evaluation
      tags:
        - Evaluations
      description: |-
        It keeps the results that it has. One that has ended is returned as it is.

        Needs an API key with the scope `run`.
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: eval_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EvalSummary"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/evals:
    post:
      operationId: createSharedEval
      summary: Start an evaluation
      tags:
        - Admin
      description: |-
        It calls models and lists MCP servers' tools, and does nothing else outside.

        Needs the admin key.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewEvalInput"
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: header
          name: idempotency-key
          required: false
          description: For 24 hours the same key and body return what the first request made.
      security:
        - adminKey: []
      x-access: admin
      responses:
        "201":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Eval"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listSharedEvals
      summary: List evaluations, newest first
      tags:
        - Admin
      description: Needs the admin key.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: query
          name: dataset
          required: false
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: query
          name: agent
          required: false
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/EvalSummary"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/evals/{eval_id}:
    get:
      operationId: getSharedEval
      summary: Get an evaluation with its results so far
      tags:
        - Admin
      description: Needs the admin key.
      parameters:
        - schema:
            default: all
            type: string
            enum:
              - all
              - none
          in: query
          name: results
          required: false
          description: "`none` is for following the progress."
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: eval_id
          required: true
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Eval"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteSharedEval
      summary: Stop an evaluation, and delete it with its results and traces
      tags:
        - Admin
      description: Needs the admin key.
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: eval_id
          required: true
      security:
        - adminKey: []
      x-access: admin
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/evals/{eval_id}/trials/{trial}:
    get:
      operationId: getSharedTrace
      summary: Get the transcript, the tool calls and the model calls behind a result
      tags:
        - Admin
      description: Needs the admin key.
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: eval_id
          required: true
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: trial
          required: true
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EvalTrace"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/evals/{eval_id}/trials/{trial}/calls/{call_id}:
    get:
      operationId: getSharedTrialCall
      summary: Get a trial's model call with its request and its reply
      tags:
        - Admin
      description: Needs the admin key.
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: eval_id
          required: true
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: trial
          required: true
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: call_id
          required: true
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ModelCallDetail"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/evals/{eval_id}/cancel:
    post:
      operationId: cancelSharedEval
      summary: Cancel an evaluation
      tags:
        - Admin
      description: |-
        It keeps the results that it has. One that has ended is returned as it is.

        Needs the admin key.
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: eval_id
          required: true
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EvalSummary"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /agents/{name}/search:
    post:
      operationId: searchAgent
      summary: Search an agent's files
      tags:
        - Agents
      description: |-
        Gives what the agent's `search_files` would, less the files that the caller may not read.

        Needs an API key or an end user's token with the scope `read`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                query:
                  description: Without it, the reply only says what is pending or skipped.
                  type: string
                  maxLength: 4096
                  pattern: \S
                user_id:
                  description: Also searches this user's folders.
                  type: string
                  minLength: 1
                  maxLength: 256
                path:
                  description: Searches only this folder or file.
                  type: string
                  format: starts_with
                  pattern: ^\/.*
                limit:
                  default: 10
                  type: integer
                  minimum: 1
                  maximum: 100
              additionalProperties: false
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SearchResult"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/agents/{name}/search:
    post:
      operationId: searchSharedAgent
      summary: Search an agent's files
      tags:
        - Admin
      description: |-
        Searches the operator's folders and the spec's own files.

        Needs the admin key.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                query:
                  description: Without it, the reply only says what is pending or skipped.
                  type: string
                  maxLength: 4096
                  pattern: \S
                user_id:
                  description: Also searches this user's folders.
                  type: string
                  minLength: 1
                  maxLength: 256
                path:
                  description: Searches only this folder or file.
                  type: string
                  format: starts_with
                  pattern: ^\/.*
                limit:
                  default: 10
                  type: integer
                  minimum: 1
                  maximum: 100
              additionalProperties: false
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SearchResult"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /secrets/{name}:
    put:
      operationId: putSecret
      summary: Store or replace a secret
      tags:
        - Secrets
      description: |-
        No route returns the value again.

        Needs an API key with the scope `manage`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                value:
                  type: string
                  minLength: 1
                allowed_hosts:
                  description: The only hosts that the secret is sent to. Null allows any. Left out, a secret keeps those that it has.
                  anyOf:
                    - maxItems: 100
                      type: array
                      items:
                        type: string
                        maxLength: 300
                    - type: "null"
              required:
                - value
              additionalProperties: false
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
        - schema:
            type: string
          in: header
          name: if-match
          required: false
          description: The `ETag` that it must still have. Otherwise the reply is 412.
        - schema:
            type: string
          in: header
          name: if-none-match
          required: false
          description: With `*`, it must not exist yet. Otherwise the reply is 412.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Secret"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteSecret
      summary: Delete a secret
      tags:
        - Secrets
      description: Needs an API key with the scope `manage`.
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /secrets:
    get:
      operationId: listSecrets
      summary: List secrets, without their values
      tags:
        - Secrets
      description: Needs an API key with the scope `manage`.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/Secret"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/secrets/{name}:
    put:
      operationId: putSharedSecret
      summary: Store or replace a secret
      tags:
        - Admin
      description: |-
        No route returns the value again.

        Needs the admin key.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                value:
                  type: string
                  minLength: 1
                allowed_hosts:
                  description: The only hosts that the secret is sent to. Null allows any. Left out, a secret keeps those that it has.
                  anyOf:
                    - maxItems: 100
                      type: array
                      items:
                        type: string
                        maxLength: 300
                    - type: "null"
              required:
                - value
              additionalProperties: false
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
        - schema:
            type: string
          in: header
          name: if-match
          required: false
          description: The `ETag` that it must still have. Otherwise the reply is 412.
        - schema:
            type: string
          in: header
          name: if-none-match
          required: false
          description: With `*`, it must not exist yet. Otherwise the reply is 412.
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Secret"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteSharedSecret
      summary: Delete a secret
      tags:
        - Admin
      description: Needs the admin key.
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
      security:
        - adminKey: []
      x-access: admin
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/secrets:
    get:
      operationId: listSharedSecrets
      summary: List secrets, without their values
      tags:
        - Admin
      description: Needs the admin key.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/Secret"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /users/{user_id}/secrets/{name}:
    put:
      operationId: putUserSecret
      summary: Store or replace a user's secret, which specs name as ${user_secret.NAME}
      tags:
        - Accounts
      description: |-
        For a key with `manage`, or that user's token.

        Needs an API key or an end user's token with the scope `run` or `manage`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                value:
                  type: string
                  minLength: 1
                allowed_hosts:
                  description: The only hosts that the secret is sent to. Null allows any. Left out, a secret keeps those that it has.
                  anyOf:
                    - maxItems: 100
                      type: array
                      items:
                        type: string
                        maxLength: 300
                    - type: "null"
              required:
                - value
              additionalProperties: false
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: path
          name: user_id
          required: true
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
        - schema:
            type: string
          in: header
          name: if-match
          required: false
          description: The `ETag` that it must still have. Otherwise the reply is 412.
        - schema:
            type: string
          in: header
          name: if-none-match
          required: false
          description: With `*`, it must not exist yet. Otherwise the reply is 412.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
          - manage
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Secret"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteUserSecret
      summary: Delete a user's secret
      tags:
        - Accounts
      description: |-
        For a key with `manage`, or that user's token.

        Needs an API key or an end user's token with the scope `run` or `manage`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: path
          name: user_id
          required: true
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
          - manage
        tokens: true
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /users/{user_id}/secrets:
    get:
      operationId: listUserSecrets
      summary: List a user's secrets, without their values
      tags:
        - Accounts
      description: |-
        For a key with `manage`, or that user's token.

        Needs an API key or an end user's token with the scope `read` or `manage`.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: path
          name: user_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
          - manage
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/Secret"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /oauth-apps/{name}:
    put:
      operationId: putOAuthApp
      summary: Store or replace an OAuth app, which specs name as ${oauth.NAME}
      tags:
        - Accounts
      description: |-
        Users are asked to connect again where it has another client, or more scopes or hosts.

        Needs an API key with the scope `manage`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                issuer:
                  description: The URLs that are left out are read from its metadata, when the app is saved.
                  type: string
                  maxLength: 2048
                authorization_url:
                  description: Its own query is kept, such as `?access_type=offline`.
                  type: string
                  maxLength: 2048
                token_url:
                  type: string
                  maxLength: 2048
                revocation_url:
                  type: string
                  maxLength: 2048
                client_id:
                  type: string
                  minLength: 1
                  maxLength: 2048
                client_secret:
                  description: Null for a public client. Left out, an app keeps its own while its client and URLs stay the same.
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 8192
                    - type: "null"
                scopes:
                  default: []
                  maxItems: 100
                  type: array
                  items:
                    type: string
                    pattern: ^[!#-[\]-~]{1,512}$
                allowed_hosts:
                  minItems: 1
                  maxItems: 100
                  type: array
                  items:
                    type: string
                    maxLength: 300
                  description: The only hosts that users' access tokens go to.
                return_url:
                  type: string
                  maxLength: 2048
                  description: The page of your product that gets `?connection_code=…` after the sign-in.
                resource:
                  description: The API that tokens are for, as RFC 8707 names it.
                  type: string
                  maxLength: 2048
                client_auth:
                  description: Where the client's secret goes. By default `basic`.
                  type: string
                  enum:
                    - basic
                    - post
                token_format:
                  description: Of requests to the provider. By default `form`.
                  type: string
                  enum:
                    - form
                    - json
                headers:
                  description: Sent to the token and revocation URLs. Replies show them, so they are not for secrets.
                  type: object
                  propertyNames:
                    type: string
                    maxLength: 100
                  additionalProperties:
                    type: string
                    maxLength: 1000
                expires_in_seconds:
                  description: How long a run waits for its user to connect. By default a day.
                  type: number
                  exclusiveMinimum: 0
                  maximum: 2592000
              required:
                - client_id
                - allowed_hosts
                - return_url
              additionalProperties: false
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
        - schema:
            type: string
          in: header
          name: if-match
          required: false
          description: The `ETag` that it must still have. Otherwise the reply is 412.
        - schema:
            type: string
          in: header
          name: if-none-match
          required: false
          description: With `*`, it must not exist yet. Otherwise the reply is 412.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OAuthApp"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: getOAuthApp
      summary: Get an OAuth app
      tags:
        - Accounts
      description: Needs an API key with the scope `manage`.
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OAuthApp"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteOAuthApp
      summary: Delete an OAuth app and its users' connections
      tags:
        - Accounts
      description: >-
        Revokes their grants at the provider, as far as that can be done in about 30 seconds. Those that an exported
        archive holds stay valid.


        Needs an API key with the scope `manage`.
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /oauth-apps:
    get:
      operationId: listOAuthApps
      summary: List OAuth apps, without their secrets
      tags:
        - Accounts
      description: Needs an API key with the scope `manage`.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/OAuthApp"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/oauth-apps/{name}:
    put:
      operationId: putSharedOAuthApp
      summary: Store or replace an OAuth app, which specs name as ${oauth.NAME}
      tags:
        - Admin
      description: |-
        Users are asked to connect again where it has another client, or more scopes or hosts.

        Needs the admin key.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                issuer:
                  description: The URLs that are left out are read from its metadata, when the app is saved.
                  type: string
                  maxLength: 2048
                authorization_url:
                  description: Its own query is kept, such as `?access_type=offline`.
                  type: string
                  maxLength: 2048
                token_url:
                  type: string
                  maxLength: 2048
                revocation_url:
                  type: string
                  maxLength: 2048
                client_id:
                  type: string
                  minLength: 1
                  maxLength: 2048
                client_secret:
                  description: Null for a public client. Left out, an app keeps its own while its client and URLs stay the same.
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 8192
                    - type: "null"
                scopes:
                  default: []
                  maxItems: 100
                  type: array
                  items:
                    type: string
                    pattern: ^[!#-[\]-~]{1,512}$
                allowed_hosts:
                  minItems: 1
                  maxItems: 100
                  type: array
                  items:
                    type: string
                    maxLength: 300
                  description: The only hosts that users' access tokens go to.
                return_url:
                  type: string
                  maxLength: 2048
                  description: The page of your product that gets `?connection_code=…` after the sign-in.
                resource:
                  description: The API that tokens are for, as RFC 8707 names it.
                  type: string
                  maxLength: 2048
                client_auth:
                  description: Where the client's secret goes. By default `basic`.
                  type: string
                  enum:
                    - basic
                    - post
                token_format:
                  description: Of requests to the provider. By default `form`.
                  type: string
                  enum:
                    - form
                    - json
                headers:
                  description: Sent to the token and revocation URLs. Replies show them, so they are not for secrets.
                  type: object
                  propertyNames:
                    type: string
                    maxLength: 100
                  additionalProperties:
                    type: string
                    maxLength: 1000
                expires_in_seconds:
                  description: How long a run waits for its user to connect. By default a day.
                  type: number
                  exclusiveMinimum: 0
                  maximum: 2592000
              required:
                - client_id
                - allowed_hosts
                - return_url
              additionalProperties: false
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
        - schema:
            type: string
          in: header
          name: if-match
          required: false
          description: The `ETag` that it must still have. Otherwise the reply is 412.
        - schema:
            type: string
          in: header
          name: if-none-match
          required: false
          description: With `*`, it must not exist yet. Otherwise the reply is 412.
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OAuthApp"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: getSharedOAuthApp
      summary: Get an OAuth app
      tags:
        - Admin
      description: Needs the admin key.
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OAuthApp"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteSharedOAuthApp
      summary: Delete an OAuth app and its users' connections
      tags:
        - Admin
      description: >-
        Revokes their grants at the provider, as far as that can be done in about 30 seconds. Those that an exported
        archive holds stay valid.


        Needs the admin key.
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
      security:
        - adminKey: []
      x-access: admin
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/oauth-apps:
    get:
      operationId: listSharedOAuthApps
      summary: List OAuth apps, without their secrets
      tags:
        - Admin
      description: Needs the admin key.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/OAuthApp"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /users/{user_id}/connections:
    get:
      operationId: listConnections
      summary: List the accounts that a user has connected, without their tokens
      tags:
        - Accounts
      description: Needs an API key or an end user's token with the scope `read` or `manage`.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: path
          name: user_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
          - manage
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/Connection"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    post:
      operationId: completeConnection
      summary: Complete a connection, after which the user's waiting runs go on
      tags:
        - Accounts
      description: |-
        `user_id` must be whoever is signed in to the page that got the code. A code works once, for 5 minutes.

        Needs an API key or an end user's token with the scope `run` or `manage`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                code:
                  type: string
                  minLength: 1
                  maxLength: 256
                  description: The `connection_code` that the app's `return_url` got.
              required:
                - code
              additionalProperties: false
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: path
          name: user_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
          - manage
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Connection"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /users/{user_id}/connections/{app}/link:
    post:
      operationId: createConnectionLink
      summary: Make a link by which a user connects an app, before any run asks
      tags:
        - Accounts
      description: Needs an API key or an end user's token with the scope `run` or `manage`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: path
          name: user_id
          required: true
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: app
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
          - manage
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ConnectionLink"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /users/{user_id}/connections/{app}:
    delete:
      operationId: deleteConnection
      summary: Disconnect an account, and revoke its grant at the provider where that can be done
      tags:
        - Accounts
      description: Needs an API key or an end user's token with the scope `run` or `manage`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: path
          name: user_id
          required: true
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: app
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
          - manage
        tokens: true
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /oauth/start:
    get:
      operationId: startSignIn
      summary: Open a connection's link
      tags:
        - Accounts
      description: Needs no credential.
      security: []
      x-access: public
      responses:
        "303":
          description: The next page.
        "400":
          description: It is used up or has expired.
          content:
            text/plain:
              schema:
                type: string
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /oauth/callback:
    get:
      operationId: oauthCallback
      summary: Where providers send users back to
      tags:
        - Accounts
      description: Needs no credential.
      security: []
      x-access: public
      responses:
        "303":
          description: The next page.
        "400":
          description: It is used up or has expired.
          content:
            text/plain:
              schema:
                type: string
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /oauth/client.json:
    get:
      operationId: getOAuthClient
      summary: This server as an OAuth client, for MCP servers that take a client ID metadata document
      tags:
        - Accounts
      description: Needs no credential.
      security: []
      x-access: public
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                propertyNames:
                  type: string
                additionalProperties: {}
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /me:
    get:
      operationId: getMe
      summary: Say whose credential this is, and what it may do
      tags:
        - Keys, tokens and users
      description: Needs an API key or an end user's token with the scope `read` or `run` or `approve` or `tokens` or `manage`.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
          - run
          - approve
          - tokens
          - manage
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Me"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /keys:
    post:
      operationId: createKey
      summary: Create an API key
      tags:
        - Keys, tokens and users
      description: Needs an API key with the scope `manage`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 256
                scopes:
                  minItems: 1
                  type: array
                  items:
                    type: string
                    enum:
                      - read
                      - run
                      - approve
                      - tokens
                      - manage
                expires_at:
                  description: By default, that of the key which makes it.
                  anyOf:
                    - type: string
                      format: date-time
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)))$
                    - type: "null"
              required:
                - name
                - scopes
              additionalProperties: false
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "201":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  key_id:
                    type: string
                  name:
                    type: string
                  scopes:
                    type: array
                    items:
                      type: string
                      enum:
                        - read
                        - run
                        - approve
                        - tokens
                        - manage
                  created_at:
                    type: string
                    format: date-time
                  expires_at:
                    anyOf:
                      - type: string
                        format: date-time
                      - type: "null"
                  last_used_at:
                    anyOf:
                      - type: string
                        format: date-time
                      - type: "null"
                    description: To a minute. Its tokens' use counts too.
                  api_key:
                    type: string
                    description: Shown only here.
                required:
                  - key_id
                  - name
                  - scopes
                  - created_at
                  - expires_at
                  - last_used_at
                  - api_key
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listKeys
      summary: List API keys
      tags:
        - Keys, tokens and users
      description: Needs an API key with the scope `manage`.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/Key"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /keys/{key_id}:
    delete:
      operationId: deleteKey
      summary: Revoke an API key and its tokens
      tags:
        - Keys, tokens and users
      description: Needs an API key with the scope `manage`.
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: key_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /tokens:
    post:
      operationId: createToken
      summary: Create a token for one end user's browser
      tags:
        - Keys, tokens and users
      description: Needs an API key with the scope `tokens`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                user_id:
                  type: string
                  minLength: 1
                  maxLength: 256
                ttl_seconds:
                  default: 900
                  type: integer
                  minimum: 1
                  maximum: 86400
                scopes:
                  description: By default, those of `read` and `run` that the key has.
                  minItems: 1
                  type: array
                  items:
                    type: string
                    enum:
                      - read
                      - run
                agents:
                  default:
                    - assistant
                  description: The agents that it may list and start threads with. `*` stands for all.
                  maxItems: 50
                  type: array
                  items:
                    anyOf:
                      - type: string
                        enum:
                          - "*"
                      - type: string
                        pattern: ^[A-Za-z0-9_][\w-]{0,63}$
                context:
                  default: {}
                  description: Given to every run that the token starts. Its holder can neither read nor override it.
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
              required:
                - user_id
              additionalProperties: false
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - tokens
        tokens: false
      responses:
        "201":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  token:
                    type: string
                  expires_at:
                    type: string
                    format: date-time
                  scopes:
                    type: array
                    items:
                      type: string
                      enum:
                        - read
                        - run
                        - approve
                        - tokens
                        - manage
                  agents:
                    type: array
                    items:
                      type: string
                required:
                  - token
                  - expires_at
                  - scopes
                  - agents
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /users/{user_id}/revoke:
    post:
      operationId: revokeUser
      summary: End a user's tokens
      tags:
        - Keys, tokens and users
      description: Needs an API key with the scope `manage`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: path
          name: user_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /users/{user_id}/export:
    get:
      operationId: exportUser
      summary: Export all that is kept about a user
      tags:
        - Keys, tokens and users
      description: |-
        Lines of `{type, thread_id?, data}`. The last has the type `end`.

        Needs an API key with the scope `manage`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: path
          name: user_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "200":
          description: The user's data.
          content:
            application/x-ndjson:
              schema:
                type: string
                format: binary
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /users/{user_id}:
    delete:
      operationId: eraseUser
      summary: Erase a user
      tags:
        - Keys, tokens and users
      description: |-
        Ends their tokens, stops their runs, and erases their threads, their folders and their id.

        Needs an API key with the scope `manage`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: path
          name: user_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/identity-providers/{name}:
    put:
      operationId: putIdentityProvider
      summary: Store or replace an identity provider, whose JWTs then work as tokens
      tags:
        - Admin
      description: |-
        It fetches the provider's public keys.

        Needs the admin key.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                issuer:
                  type: string
                  minLength: 1
                  maxLength: 500
                  description: The JWTs' `iss`, with or without a final slash.
                audience:
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 500
                    - minItems: 1
                      maxItems: 20
                      type: array
                      items:
                        type: string
                        minLength: 1
                        maxLength: 500
                    - type: "null"
                  description: A JWT's `aud` must have one of these. With null, it must have no `aud`.
                jwks_url:
                  description: By default, what the issuer's metadata names.
                  type: string
                  maxLength: 2000
                  format: uri
                tenant_id:
                  description: The tenant of all its users.
                  type: string
                  format: uuid
                  pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                tenant_claim:
                  description: The claim that holds a tenant's `external_id`.
                  type: string
                  minLength: 1
                  maxLength: 256
                user_claim:
                  default: sub
                  type: string
                  minLength: 1
                  maxLength: 256
                  description: A claim's name. Dots lead into a nested one.
                user_prefix:
                  default: ""
                  description: Goes before the user claim, to make the `user_id`.
                  type: string
                  maxLength: 64
                shares_users:
                  default: false
                  description: Whether it may sign in a user who came through another issuer.
                  type: boolean
                agents:
                  default:
                    - assistant
                  description: The agents that it may list and start threads with. `*` stands for all.
                  maxItems: 50
                  type: array
                  items:
                    anyOf:
                      - type: string
                        enum:
                          - "*"
                      - type: string
                        pattern: ^[A-Za-z0-9_][\w-]{0,63}$
                context_claims:
                  default: {}
                  description: Maps the keys of a run's context to claims.
                  type: object
                  propertyNames:
                    type: string
                    minLength: 1
                    maxLength: 256
                  additionalProperties:
                    type: string
                    minLength: 1
                    maxLength: 256
                    description: A claim's name. Dots lead into a nested one.
                required_claims:
                  default: {}
                  description: Maps a claim to the value that it must have, or to a list of those that it may.
                  type: object
                  propertyNames:
                    type: string
                    minLength: 1
                    maxLength: 256
                  additionalProperties:
                    anyOf:
                      - anyOf:
                          - type: string
                            minLength: 1
                            maxLength: 256
                          - type: number
                          - type: boolean
                      - minItems: 1
                        maxItems: 50
                        type: array
                        items:
                          anyOf:
                            - type: string
                              minLength: 1
                              maxLength: 256
                            - type: number
                            - type: boolean
              required:
                - issuer
                - audience
              additionalProperties: false
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
        - schema:
            type: string
          in: header
          name: if-match
          required: false
          description: The `ETag` that it must still have. Otherwise the reply is 412.
        - schema:
            type: string
          in: header
          name: if-none-match
          required: false
          description: With `*`, it must not exist yet. Otherwise the reply is 412.
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/IdentityProvider"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: getIdentityProvider
      summary: Get an identity provider
      tags:
        - Admin
      description: Needs the admin key.
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/IdentityProvider"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteIdentityProvider
      summary: Delete an identity provider
      tags:
        - Admin
      description: |-
        Its JWTs stop working, and their streams close. Its users' data stays.

        Needs the admin key.
      parameters:
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: name
          required: true
      security:
        - adminKey: []
      x-access: admin
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/identity-providers:
    get:
      operationId: listIdentityProviders
      summary: List identity providers
      tags:
        - Admin
      description: Needs the admin key.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/IdentityProvider"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /webhooks:
    post:
      operationId: createWebhook
      summary: Add a webhook
      tags:
        - Webhooks
      description: |-
        Its URL receives a `WebhookPayload`. No route returns the secret again.

        Needs an API key with the scope `manage`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                url:
                  type: string
                  maxLength: 2048
                events:
                  minItems: 1
                  maxItems: 100
                  type: array
                  items:
                    type: string
                    enum:
                      - run.ended
                      - interrupt.requested
                      - budget.threshold
              required:
                - url
                - events
              additionalProperties: false
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "201":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CreatedWebhook"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listWebhooks
      summary: List webhooks, without their secrets
      tags:
        - Webhooks
      description: Needs an API key with the scope `manage`.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/Webhook"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /webhooks/{webhook_id}/deliveries:
    get:
      operationId: listWebhookDeliveries
      summary: List a webhook's deliveries, newest first. One that has ended is kept for a week.
      tags:
        - Webhooks
      description: Needs an API key with the scope `manage`.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
        - schema:
            type: string
            enum:
              - pending
              - delivered
              - failed
          in: query
          name: status
          required: false
          description: "`failed` has been given up."
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: webhook_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/WebhookDelivery"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /webhooks/{webhook_id}/deliveries/{delivery_id}/retry:
    post:
      operationId: retryWebhookDelivery
      summary: Try a delivery again now, under the same id
      tags:
        - Webhooks
      description: Needs an API key with the scope `manage`.
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: webhook_id
          required: true
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: delivery_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookDelivery"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /webhooks/{webhook_id}:
    delete:
      operationId: deleteWebhook
      summary: Delete a webhook and its waiting deliveries
      tags:
        - Webhooks
      description: Needs an API key with the scope `manage`.
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: webhook_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/webhooks:
    post:
      operationId: createOperatorWebhook
      summary: Add a webhook
      tags:
        - Admin
      description: |-
        Its URL receives a `WebhookPayload` for the events of every tenant. No route returns the secret again.

        Needs the admin key.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                url:
                  type: string
                  maxLength: 2048
                events:
                  minItems: 1
                  maxItems: 100
                  type: array
                  items:
                    type: string
                    enum:
                      - run.ended
                      - interrupt.requested
                      - budget.threshold
              required:
                - url
                - events
              additionalProperties: false
      security:
        - adminKey: []
      x-access: admin
      responses:
        "201":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CreatedWebhook"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listOperatorWebhooks
      summary: List webhooks, without their secrets
      tags:
        - Admin
      description: Needs the admin key.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/Webhook"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/webhooks/{webhook_id}/deliveries:
    get:
      operationId: listOperatorWebhookDeliveries
      summary: List a webhook's deliveries, newest first. One that has ended is kept for a week.
      tags:
        - Admin
      description: Needs the admin key.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
        - schema:
            type: string
            enum:
              - pending
              - delivered
              - failed
          in: query
          name: status
          required: false
          description: "`failed` has been given up."
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: webhook_id
          required: true
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/WebhookDelivery"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/webhooks/{webhook_id}/deliveries/{delivery_id}/retry:
    post:
      operationId: retryOperatorWebhookDelivery
      summary: Try a delivery again now, under the same id
      tags:
        - Admin
      description: Needs the admin key.
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: webhook_id
          required: true
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: delivery_id
          required: true
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookDelivery"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/webhooks/{webhook_id}:
    delete:
      operationId: deleteOperatorWebhook
      summary: Delete a webhook and its waiting deliveries
      tags:
        - Admin
      description: Needs the admin key.
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: webhook_id
          required: true
      security:
        - adminKey: []
      x-access: admin
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /schedules:
    post:
      operationId: createSchedule
      summary: Schedule runs, once or recurring
      tags:
        - Background work
      description: Needs an API key with the scope `manage`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                content:
                  anyOf:
                    - type: string
                      minLength: 1
                    - minItems: 1
                      type: array
                      items:
                        type: object
                        properties:
                          type:
                            type: string
                        required:
                          - type
                        additionalProperties: {}
                cron:
                  type: string
                  maxLength: 256
                  pattern: ^\S+(\s+\S+){4}$
                at:
                  type: string
                  format: date-time
                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)))$
                  description: Fires once. A time in the past fires now.
                timezone:
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 256
                    - type: "null"
                  description: Of `cron`. By default UTC.
                context:
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                  description: As for a message. It is stored encrypted, and never shown.
                enabled:
                  type: boolean
                agent:
                  description: By default the thread's, or `assistant`.
                  type: string
                  pattern: ^[A-Za-z0-9_][\w-]{0,63}$
                user_id:
                  description: The user of the threads that it makes.
                  type: string
                  minLength: 1
                  maxLength: 256
                thread_id:
                  description: Without it, each occurrence has a new thread.
                  type: string
                  format: uuid
                  pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
              required:
                - content
              additionalProperties: false
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: header
          name: idempotency-key
          required: false
          description: For 24 hours the same key and body return what the first request made.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "201":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Schedule"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listSchedules
      summary: List schedules, newest first. A token gets its user's.
      tags:
        - Background work
      description: Needs an API key or an end user's token with the scope `read` or `manage`.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: query
          name: user_id
          required: false
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: query
          name: thread_id
          required: false
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
          - manage
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/Schedule"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /schedules/{schedule_id}:
    get:
      operationId: getSchedule
      summary: Get a schedule
      tags:
        - Background work
      description: Needs an API key or an end user's token with the scope `read` or `manage`.
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: schedule_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
          - manage
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Schedule"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    patch:
      operationId: updateSchedule
      summary: Change a schedule
      tags:
        - Background work
      description: Needs an API key with the scope `manage`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                content:
                  anyOf:
                    - type: string
                      minLength: 1
                    - minItems: 1
                      type: array
                      items:
                        type: object
                        properties:
                          type:
                            type: string
                        required:
                          - type
                        additionalProperties: {}
                cron:
                  type: string
                  maxLength: 256
                  pattern: ^\S+(\s+\S+){4}$
                at:
                  type: string
                  format: date-time
                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)))$
                  description: Fires once. A time in the past fires now.
                timezone:
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 256
                    - type: "null"
                  description: Of `cron`. By default UTC.
                context:
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                  description: As for a message. It is stored encrypted, and never shown.
                enabled:
                  type: boolean
              additionalProperties: false
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: schedule_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Schedule"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteSchedule
      summary: Delete a schedule. Its threads stay.
      tags:
        - Background work
      description: |-
        Without `manage`, only a follow-up that the agent scheduled.

        Needs an API key or an end user's token with the scope `run` or `manage`.
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: schedule_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
          - manage
        tokens: true
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /schedules/{schedule_id}/runs:
    get:
      operationId: listScheduleRuns
      summary: List a schedule's occurrences of the last 30 days, newest first
      tags:
        - Background work
      description: Needs an API key with the scope `read` or `manage`.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: schedule_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
          - manage
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/Occurrence"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /schedules/{schedule_id}/run:
    post:
      operationId: runSchedule
      summary: Fire a schedule now, also a disabled one. Its next time stays.
      tags:
        - Background work
      description: Needs an API key with the scope `manage`.
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: schedule_id
          required: true
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: header
          name: idempotency-key
          required: false
          description: For 24 hours the same key and body return what the first request made.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Occurrence"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /triggers:
    post:
      operationId: createTrigger
      summary: Make a URL at which a signed event starts a run
      tags:
        - Background work
      description: Needs an API key with the scope `manage`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                agent:
                  type: string
                  pattern: ^[A-Za-z0-9_][\w-]{0,63}$
                content:
                  type: string
                  minLength: 1
                  maxLength: 65536
                  description: What the agent is to do. The payload follows it, as data.
                verify:
                  type: object
                  properties:
                    scheme:
                      type: string
                      enum:
                        - standard_webhooks
                        - github
                        - stripe
                        - slack
                    secret:
                      type: string
                      pattern: ^\$\{secret\.[\w.-]{1,64}\}$
                  required:
                    - scheme
                    - secret
                  additionalProperties: false
                thread_key:
                  description: Deliveries with the same value here, and the same user, share a thread.
                  anyOf:
                    - type: string
                      maxLength: 256
                      pattern: ^\/
                    - type: "null"
                user_key:
                  description: Where the payload names the thread's user.
                  anyOf:
                    - type: string
                      maxLength: 256
                      pattern: ^\/
                    - type: "null"
                enabled:
                  default: true
                  type: boolean
              required:
                - agent
                - content
                - verify
              additionalProperties: false
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: header
          name: idempotency-key
          required: false
          description: For 24 hours the same key and body return what the first request made.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "201":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Trigger"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listTriggers
      summary: List triggers
      tags:
        - Background work
      description: Needs an API key with the scope `read` or `manage`.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
          - manage
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/Trigger"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /triggers/{trigger_id}:
    get:
      operationId: getTrigger
      summary: Get a trigger
      tags:
        - Background work
      description: Needs an API key with the scope `read` or `manage`.
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: trigger_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
          - manage
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Trigger"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    patch:
      operationId: updateTrigger
      summary: Change a trigger. Its URL stays.
      tags:
        - Background work
      description: Needs an API key with the scope `manage`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                agent:
                  type: string
                  pattern: ^[A-Za-z0-9_][\w-]{0,63}$
                content:
                  type: string
                  minLength: 1
                  maxLength: 65536
                  description: What the agent is to do. The payload follows it, as data.
                verify:
                  type: object
                  properties:
                    scheme:
                      type: string
                      enum:
                        - standard_webhooks
                        - github
                        - stripe
                        - slack
                    secret:
                      type: string
                      pattern: ^\$\{secret\.[\w.-]{1,64}\}$
                  required:
                    - scheme
                    - secret
                  additionalProperties: false
                thread_key:
                  description: Deliveries with the same value here, and the same user, share a thread.
                  anyOf:
                    - type: string
                      maxLength: 256
                      pattern: ^\/
                    - type: "null"
                user_key:
                  description: Where the payload names the thread's user.
                  anyOf:
                    - type: string
                      maxLength: 256
                      pattern: ^\/
                    - type: "null"
                enabled:
                  type: boolean
              additionalProperties: false
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: trigger_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Trigger"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteTrigger
      summary: Delete a trigger. Its threads stay.
      tags:
        - Background work
      description: Needs an API key with the scope `manage`.
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: trigger_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /triggers/{trigger_id}/runs:
    get:
      operationId: listTriggerRuns
      summary: List a trigger's deliveries of the last 30 days, newest first
      tags:
        - Background work
      description: Needs an API key with the scope `read` or `manage`.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: trigger_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
          - manage
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/Occurrence"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /hooks/{tenant_id}/{trigger_id}:
    post:
      operationId: deliverToTrigger
      summary: Deliver an event to a trigger, signed by its scheme
      tags:
        - Background work
      description: Needs no credential.
      requestBody:
        required: true
        content:
          "*/*":
            schema:
              anyOf:
                - type: string
                  format: binary
                - type: "null"
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: tenant_id
          required: true
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: trigger_id
          required: true
      security: []
      x-access: public
      responses:
        "200":
          description: The answer to a sender's check of the URL.
          content:
            application/json:
              schema:
                type: object
                propertyNames:
                  type: string
                additionalProperties: {}
                description: The answer to a sender's check of the URL.
        "202":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  thread_id:
                    type: string
                  run_id:
                    type: string
                required:
                  - thread_id
                  - run_id
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /callbacks:
    post:
      operationId: sendCallback
      summary: Give the result of a tool call, at the URL that its request had in x-callback-url
      tags:
        - Background work
      description: Needs no credential.
      requestBody:
        required: true
        content:
          "*/*":
            schema:
              anyOf:
                - type: string
                  format: binary
                - type: "null"
      parameters:
        - schema:
            type: string
            maxLength: 256
          in: query
          name: id
          required: true
        - schema:
            type: string
            enum:
              - success
              - error
          in: header
          name: x-callback-status
          required: false
      security: []
      x-access: public
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /usage:
    get:
      operationId: listUsage
      summary: Sum tokens, model calls and their cost
      tags:
        - Usage
      description: |-
        One row, or with `group_by` one for each group that has calls, ordered by its key.

        Needs an API key with the scope `read`.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
        - schema:
            type: string
          in: query
          name: group_by
          required: false
          description: One or more of day, model, agent, user, thread, with commas.
        - schema:
            type: string
          in: query
          name: from
          required: false
          description: The first day or instant that counts. UTC, unless it has an offset.
        - schema:
            type: string
          in: query
          name: to
          required: false
          description: The last day that counts, or the first instant that does not.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: false
      responses:
        "200":
          description: "A page, or with `Accept: text/csv` all rows as a spreadsheet."
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/UsageRow"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
            text/csv:
              schema:
                type: string
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /limits:
    get:
      operationId: getLimits
      summary: Get the tenant's limits
      tags:
        - Usage
      description: Needs an API key with the scope `read`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: query
          name: user_id
          required: false
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Allowance"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/usage:
    get:
      operationId: listTenantUsage
      summary: Sum tokens, model calls and their cost by tenant
      tags:
        - Admin
      description: |-
        One row for each tenant, or with `group_by` one for each of its groups that has calls.

        Needs the admin key.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
        - schema:
            type: string
          in: query
          name: group_by
          required: false
          description: One or more of day, model, agent, user, thread, with commas.
        - schema:
            type: string
          in: query
          name: from
          required: false
          description: The first day or instant that counts. UTC, unless it has an offset.
        - schema:
            type: string
          in: query
          name: to
          required: false
          description: The last day that counts, or the first instant that does not.
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: query
          name: tenant_id
          required: false
          description: Only this tenant.
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: "A page, or with `Accept: text/csv` all rows as a spreadsheet."
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/TenantUsageRow"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
            text/csv:
              schema:
                type: string
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/prices:
    get:
      operationId: getPrices
      summary: Get the operator's own prices
      tags:
        - Admin
      description: Needs the admin key.
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                propertyNames:
                  type: string
                  maxLength: 500
                  pattern: ^[^:\s]+:\S
                additionalProperties:
                  $ref: "#/components/schemas/Price"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    put:
      operationId: putPrices
      summary: Replace the operator's own prices
      tags:
        - Admin
      description: |-
        By `provider:model`. They are laid over the catalogue's, for the calls from now on.

        Needs the admin key.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              propertyNames:
                type: string
                maxLength: 500
                pattern: ^[^:\s]+:\S
              additionalProperties:
                $ref: "#/components/schemas/PriceInput"
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                propertyNames:
                  type: string
                  maxLength: 500
                  pattern: ^[^:\s]+:\S
                additionalProperties:
                  $ref: "#/components/schemas/Price"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /audit:
    get:
      operationId: listAuditEntries
      summary: List who changed and decided what, newest first
      tags:
        - Usage
      description: Needs an API key with the scope `manage`.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: query
          name: action
          required: false
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: query
          name: target_id
          required: false
          description: Only the entries about this agent, key, thread or other thing.
        - schema:
            type: string
          in: query
          name: from
          required: false
          description: The first day or instant that counts. UTC, unless it has an offset.
        - schema:
            type: string
          in: query
          name: to
          required: false
          description: The last day that counts, or the first instant that does not.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/AuditEntry"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/audit:
    get:
      operationId: listAllAuditEntries
      summary: List the audit entries of all tenants and of the operator, newest first
      tags:
        - Admin
      description: Needs the admin key.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: query
          name: action
          required: false
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: query
          name: target_id
          required: false
          description: Only the entries about this agent, key, thread or other thing.
        - schema:
            type: string
          in: query
          name: from
          required: false
          description: The first day or instant that counts. UTC, unless it has an offset.
        - schema:
            type: string
          in: query
          name: to
          required: false
          description: The last day that counts, or the first instant that does not.
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: query
          name: tenant_id
          required: false
          description: Only this tenant's.
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/TenantAuditEntry"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/tenants:
    post:
      operationId: createTenant
      summary: Create a tenant with its first key
      tags:
        - Admin
      description: |-
        A repeated `Idempotency-Key` gives the same tenant, with one more key.

        Needs the admin key.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 256
                external_id:
                  default: null
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 256
                    - type: "null"
                  description: The operator's own id for the tenant. No two tenants have the same.
                metadata:
                  default: {}
                  description: The operator's notes, which no route shows to the tenant.
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                variables:
                  default: {}
                  type: object
                  propertyNames:
                    type: string
                    pattern: ^[A-Za-z][\w-]{0,63}$
                  additionalProperties:
                    anyOf:
                      - type: string
                        maxLength: 16384
                      - type: number
                      - type: boolean
                  description: The values of `${var.NAME}` in specs.
                limits:
                  $ref: "#/components/schemas/LimitsInput"
                use_operator_keys:
                  default: false
                  description: Whether its runs may spend the operator's provider keys.
                  type: boolean
                allowed_origins:
                  default: []
                  maxItems: 100
                  type: array
                  items:
                    type: string
                    maxLength: 300
                  description: The web origins that may call the API with its credentials.
                operator_allow:
                  default: null
                  anyOf:
                    - maxItems: 1000
                      type: array
                      items:
                        type: string
                        minLength: 1
                        maxLength: 256
                    - type: "null"
                  description:
                    The operator's tools, subagents, middleware, MCP servers, OAuth apps and agents that it may use. Null
                    allows all.
              required:
                - name
              additionalProperties: false
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: header
          name: idempotency-key
          required: false
          description: For 24 hours the same key and body return what the first request made.
      security:
        - adminKey: []
      x-access: admin
      responses:
        "201":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  tenant_id:
                    type: string
                  name:
                    type: string
                  external_id:
                    type:
                      - string
                      - "null"
                  metadata:
                    type: object
                    propertyNames:
                      type: string
                    additionalProperties: {}
                  variables:
                    type: object
                    propertyNames:
                      type: string
                      pattern: ^[A-Za-z][\w-]{0,63}$
                    additionalProperties:
                      anyOf:
                        - type: string
                          maxLength: 16384
                        - type: number
                        - type: boolean
                    description: The values of `${var.NAME}` in specs.
                  limits:
                    $ref: "#/components/schemas/Limits"
                  use_operator_keys:
                    type: boolean
                  suspended:
                    type: boolean
                  allowed_origins:
                    type: array
                    items:
                      type: string
                  operator_allow:
                    anyOf:
                      - type: array
                        items:
                          type: string
                      - type: "null"
                  created_at:
                    type: string
                    format: date-time
                  etag:
                    type: string
                    description: For `If-Match`. It changes with any setting.
                  key_id:
                    type: string
                  api_key:
                    type: string
                    description: Has every scope, and is shown only here.
                required:
                  - tenant_id
                  - name
                  - external_id
                  - metadata
                  - variables
                  - limits
                  - use_operator_keys
                  - suspended
                  - allowed_origins
                  - operator_allow
                  - created_at
                  - etag
                  - key_id
                  - api_key
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listTenants
      summary: List tenants
      tags:
        - Admin
      description: Needs the admin key.
      parameters:
        - schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
          in: query
          name: cursor
          required: false
          description: The `next_cursor` of the page before.
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: query
          name: external_id
          required: false
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      $ref: "#/components/schemas/Tenant"
                  next_cursor:
                    type:
                      - string
                      - "null"
                required:
                  - data
                  - next_cursor
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/tenants/{tenant_id}:
    get:
      operationId: getTenant
      summary: Read a tenant
      tags:
        - Admin
      description: Needs the admin key.
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: tenant_id
          required: true
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tenant"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    patch:
      operationId: updateTenant
      summary: Change or suspend a tenant
      tags:
        - Admin
      description: Needs the admin key.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 256
                external_id:
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 256
                    - type: "null"
                  description: The operator's own id for the tenant. No two tenants have the same.
                metadata:
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                  description: Merged key by key. Null removes a key.
                variables:
                  type: object
                  propertyNames:
                    type: string
                    pattern: ^[A-Za-z][\w-]{0,63}$
                  additionalProperties:
                    anyOf:
                      - anyOf:
                          - type: string
                            maxLength: 16384
                          - type: number
                          - type: boolean
                      - type: "null"
                  description: Merged key by key. Null removes a key.
                limits:
                  type: object
                  properties:
                    max_concurrent_runs:
                      type: integer
                      minimum: 1
                    max_queued_runs:
                      type: integer
                      minimum: 1
                    requests_per_minute:
                      type: integer
                      minimum: 1
                    monthly_tokens:
                      anyOf:
                        - type: integer
                          minimum: 0
                        - type: "null"
                    monthly_usd:
                      anyOf:
                        - type: number
                          minimum: 0
                          maximum: 1000000000000
                        - type: "null"
                    storage_bytes:
                      type: integer
                      minimum: 0
                    event_retention_days:
                      type: number
                      exclusiveMinimum: 0
                      maximum: 36500
                    thread_retention_days:
                      anyOf:
                        - type: number
                          exclusiveMinimum: 0
                          maximum: 36500
                        - type: "null"
                    audit_retention_days:
                      type: number
                      exclusiveMinimum: 0
                      maximum: 36500
                    per_user:
                      type: object
                      properties:
                        max_concurrent_runs:
                          anyOf:
                            - type: integer
                              minimum: 1
                            - type: "null"
                        requests_per_minute:
                          anyOf:
                            - type: integer
                              minimum: 1
                            - type: "null"
                        monthly_tokens:
                          anyOf:
                            - type: integer
                              minimum: 0
                            - type: "null"
                        monthly_usd:
                          anyOf:
                            - type: number
                              minimum: 0
                              maximum: 1000000000000
                            - type: "null"
                        storage_bytes:
                          anyOf:
                            - type: integer
                              minimum: 0
                            - type: "null"
                      additionalProperties: false
                  additionalProperties: false
                  description: Merged limit by limit, within `per_user` too.
                use_operator_keys:
                  type: boolean
                suspended:
                  type: boolean
                  description: Refuses its credentials and holds its runs until it is false again.
                allowed_origins:
                  maxItems: 100
                  type: array
                  items:
                    type: string
                    maxLength: 300
                  description: The web origins that may call the API with its credentials.
                operator_allow:
                  anyOf:
                    - maxItems: 1000
                      type: array
                      items:
                        type: string
                        minLength: 1
                        maxLength: 256
                    - type: "null"
                  description:
                    The operator's tools, subagents, middleware, MCP servers, OAuth apps and agents that it may use. Null
                    allows all.
              additionalProperties: false
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: tenant_id
          required: true
        - schema:
            type: string
          in: header
          name: if-match
          required: false
          description: The `ETag` that it must still have. Otherwise the reply is 412.
        - schema:
            type: string
          in: header
          name: if-none-match
          required: false
          description: With `*`, it must not exist yet. Otherwise the reply is 412.
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tenant"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: eraseTenant
      summary: Erase a tenant
      tags:
        - Admin
      description: >-
        Stops its runs, closes its sockets, revokes its users' OAuth grants as far as that can be done in about 30
        seconds, and erases every row. If it breaks off, repeat it.


        Needs the admin key.
      parameters:
        - schema:
            type: string
          in: query
          name: keep_grants
          required: false
          description:
            "`true` revokes no OAuth grant, and `false` all. By default, those that an exported archive holds stay
            valid."
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: tenant_id
          required: true
        - schema:
            type: string
          in: header
          name: if-match
          required: false
          description: The `ETag` that it must still have. Otherwise the reply is 412.
        - schema:
            type: string
          in: header
          name: if-none-match
          required: false
          description: With `*`, it must not exist yet. Otherwise the reply is 412.
      security:
        - adminKey: []
      x-access: admin
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/tenants/{tenant_id}/keys:
    post:
      operationId: createTenantKey
      summary: Give a tenant a new key
      tags:
        - Admin
      description: |-
        For a tenant that has lost its key. Its other keys stay valid until it deletes them.

        Needs the admin key.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  default: replacement key
                  type: string
                  minLength: 1
                  maxLength: 256
                scopes:
                  default:
                    - read
                    - run
                    - approve
                    - tokens
                    - manage
                  minItems: 1
                  type: array
                  items:
                    type: string
                    enum:
                      - read
                      - run
                      - approve
                      - tokens
                      - manage
                expires_at:
                  description: By default, that of the key which makes it.
                  anyOf:
                    - type: string
                      format: date-time
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)))$
                    - type: "null"
              additionalProperties: false
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: tenant_id
          required: true
      security:
        - adminKey: []
      x-access: admin
      responses:
        "201":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  key_id:
                    type: string
                  name:
                    type: string
                  scopes:
                    type: array
                    items:
                      type: string
                      enum:
                        - read
                        - run
                        - approve
                        - tokens
                        - manage
                  created_at:
                    type: string
                    format: date-time
                  expires_at:
                    anyOf:
                      - type: string
                        format: date-time
                      - type: "null"
                  last_used_at:
                    anyOf:
                      - type: string
                        format: date-time
                      - type: "null"
                    description: To a minute. Its tokens' use counts too.
                  api_key:
                    type: string
                    description: Shown only here.
                required:
                  - key_id
                  - name
                  - scopes
                  - created_at
                  - expires_at
                  - last_used_at
                  - api_key
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/reencrypt:
    post:
      operationId: reencrypt
      summary: Encrypt everything with the first key of DEEPHOST_SECRET_KEY
      tags:
        - Admin
      description: |-
        Safe to repeat. No row needs the other keys once `remaining` is empty.

        Needs the admin key.
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  key_id:
                    type: string
                    description: The id of the first key of DEEPHOST_SECRET_KEY.
                  reencrypted:
                    type: integer
                  remaining:
                    type: object
                    propertyNames:
                      type: string
                    additionalProperties:
                      type: integer
                    description: How many values are still under each other key, by its id.
                required:
                  - key_id
                  - reencrypted
                  - remaining
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/tenants/{tenant_id}/export:
    get:
      operationId: exportTenant
      summary: Export a tenant
      tags:
        - Admin
      description: |-
        One consistent snapshot of all but its keys. Secrets and context stay encrypted.

        Needs the admin key.
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: tenant_id
          required: true
      security:
        - adminKey: []
      x-access: admin
      responses:
        "200":
          description: The archive.
          content:
            application/x-ndjson:
              schema:
                type: string
                format: binary
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /admin/tenants/import:
    post:
      operationId: importTenant
      summary: Import an archive as a new tenant
      tags:
        - Admin
      description: |-
        Needs the DEEPHOST_SECRET_KEY of the export. An archive that is not intact imports nothing.

        Needs the admin key.
      requestBody:
        required: true
        content:
          application/x-ndjson:
            schema:
              type: string
              format: binary
      security:
        - adminKey: []
      x-access: admin
      responses:
        "201":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  tenant_id:
                    type: string
                  name:
                    type: string
                  external_id:
                    type:
                      - string
                      - "null"
                  metadata:
                    type: object
                    propertyNames:
                      type: string
                    additionalProperties: {}
                  variables:
                    type: object
                    propertyNames:
                      type: string
                      pattern: ^[A-Za-z][\w-]{0,63}$
                    additionalProperties:
                      anyOf:
                        - type: string
                          maxLength: 16384
                        - type: number
                        - type: boolean
                    description: The values of `${var.NAME}` in specs.
                  limits:
                    $ref: "#/components/schemas/Limits"
                  use_operator_keys:
                    type: boolean
                  suspended:
                    type: boolean
                  allowed_origins:
                    type: array
                    items:
                      type: string
                  operator_allow:
                    anyOf:
                      - type: array
                        items:
                          type: string
                      - type: "null"
                  created_at:
                    type: string
                    format: date-time
                  etag:
                    type: string
                    description: For `If-Match`. It changes with any setting.
                  key_id:
                    type: string
                  api_key:
                    type: string
                    description: Has every scope, and is shown only here.
                  notice:
                    description: What the import changed, such as suspending it, and why.
                    type: string
                required:
                  - tenant_id
                  - name
                  - external_id
                  - metadata
                  - variables
                  - limits
                  - use_operator_keys
                  - suspended
                  - allowed_origins
                  - operator_allow
                  - created_at
                  - etag
                  - key_id
                  - api_key
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /ai-sdk/{agent}:
    post:
      operationId: aiSdk_send
      summary: Send a message or answers from useChat, and stream the reply
      tags:
        - AI SDK
      description: |-
        A key also needs the scope `read`.

        Needs an API key or an end user's token with the scope `run`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                id:
                  type: string
                  minLength: 1
                  maxLength: 256
                  description: The chat's id.
                messages:
                  minItems: 1
                  type: array
                  items:
                    type: object
                    properties:
                      id:
                        default: ""
                        type: string
                      role:
                        type: string
                      parts:
                        type: array
                        items:
                          type: object
                          properties:
                            type:
                              type: string
                            text:
                              type: string
                            url:
                              type: string
                            mediaType:
                              type: string
                            filename:
                              type: string
                            toolCallId:
                              type: string
                            state:
                              type: string
                            output: {}
                            errorText:
                              type: string
                            approval:
                              type: object
                              properties:
                                id:
                                  type: string
                                approved:
                                  type: boolean
                                reason:
                                  type: string
                              required:
                                - id
                              additionalProperties: {}
                          required:
                            - type
                          additionalProperties: {}
                      metadata: {}
                    required:
                      - role
                      - parts
                    additionalProperties: {}
                  description: Only the last one counts. The thread has the others.
                trigger:
                  type: string
                messageId:
                  type:
                    - string
                    - "null"
                context:
                  description: As for a native message.
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                decisions:
                  default: []
                  description: Native decisions, each with its `interrupt_id`.
                  maxItems: 1000
                  type: array
                  items:
                    anyOf:
                      - oneOf:
                          - type: object
                            properties:
                              interrupt_id:
                                type: string
                                maxLength: 256
                              type:
                                type: string
                                enum:
                                  - approve
                            required:
                              - type
                            additionalProperties: false
                          - type: object
                            properties:
                              interrupt_id:
                                type: string
                                maxLength: 256
                              type:
                                type: string
                                enum:
                                  - edit
                              args:
                                type: object
                                propertyNames:
                                  type: string
                                additionalProperties: {}
                            required:
                              - type
                              - args
                            additionalProperties: false
                          - type: object
                            properties:
                              interrupt_id:
                                type: string
                                maxLength: 256
                              type:
                                type: string
                                enum:
                                  - reject
                              message:
                                type: string
                            required:
                              - type
                            additionalProperties: false
                          - type: object
                            properties:
                              interrupt_id:
                                type: string
                                maxLength: 256
                              type:
                                type: string
                                enum:
                                  - respond
                              message:
                                type: string
                              value:
                                description: Any JSON, in place of `message`.
                            required:
                              - type
                            additionalProperties: false
                      - type: string
                        enum:
                          - approve
                          - reject
              required:
                - id
                - messages
              additionalProperties: {}
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: query
          name: user_id
          required: false
          description: With a key, the user whose chat it is. The key's scope `approve` does not apply.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: agent
          required: true
        - schema:
            type: string
            enum:
              - "true"
              - "false"
          in: header
          name: x-follow
          required: false
          description: Stays open while a reviewer or a sign-in is awaited, and on reconnecting also sends a finished reply.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
        tokens: true
      responses:
        "200":
          description: The AI SDK's UI message stream.
          content:
            text/event-stream:
              schema:
                type: object
                propertyNames:
                  type: string
                additionalProperties: {}
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /ai-sdk/{agent}/{chat_id}/stream:
    get:
      operationId: aiSdk_reconnect
      summary: Stream a chat's unfinished reply again, from its start
      tags:
        - AI SDK
      description: Needs an API key or an end user's token with the scope `read`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: query
          name: user_id
          required: false
          description: With a key, the user whose chat it is. The key's scope `approve` does not apply.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: agent
          required: true
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: path
          name: chat_id
          required: true
        - schema:
            type: string
            enum:
              - "true"
              - "false"
          in: header
          name: x-follow
          required: false
          description: Stays open while a reviewer or a sign-in is awaited, and on reconnecting also sends a finished reply.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: The AI SDK's UI message stream.
          content:
            text/event-stream:
              schema:
                type: object
                propertyNames:
                  type: string
                additionalProperties: {}
        "204":
          description: No reply is under way.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /ai-sdk/{agent}/{chat_id}:
    get:
      operationId: aiSdk_getHistory
      summary: Get a chat's messages, of which one that has not begun has none
      tags:
        - AI SDK
      description: Needs an API key or an end user's token with the scope `read`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: query
          name: user_id
          required: false
          description: With a key, the user whose chat it is. The key's scope `approve` does not apply.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: agent
          required: true
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: path
          name: chat_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  messages:
                    type: array
                    items:
                      type: object
                      propertyNames:
                        type: string
                      additionalProperties: {}
                    description: As `useChat` takes them.
                required:
                  - messages
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /ai-sdk/{agent}/{chat_id}/cancel:
    post:
      operationId: aiSdk_cancel
      summary: Stop a chat's reply, which closing its stream does not
      tags:
        - AI SDK
      description: Needs an API key or an end user's token with the scope `run`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: query
          name: user_id
          required: false
          description: With a key, the user whose chat it is. The key's scope `approve` does not apply.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: agent
          required: true
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: path
          name: chat_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
        tokens: true
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /ag-ui/{agent}:
    post:
      operationId: agUi_run
      summary: Run an agent for an AG-UI client
      tags:
        - AG-UI
      description: >-
        A key also needs the scope `read`. Without a new message or an answer, it gives the chat's messages and follows
        its reply.


        Needs an API key or an end user's token with the scope `run`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                threadId:
                  type: string
                  minLength: 1
                  maxLength: 256
                  description: The chat's id.
                runId:
                  type: string
                  minLength: 1
                  maxLength: 256
                messages:
                  default: []
                  description: Only a last one of the user, or results of the client's tools, count.
                  type: array
                  items:
                    type: object
                    properties:
                      id:
                        type: string
                      role:
                        type: string
                      content:
                        anyOf:
                          - anyOf:
                              - type: string
                              - type: array
                                items:
                                  type: object
                                  properties:
                                    type:
                                      type: string
                                    text:
                                      type: string
                                    source:
                                      type: object
                                      properties:
                                        type:
                                          type: string
                                        value:
                                          type: string
                                        mimeType:
                                          type:
                                            - string
                                            - "null"
                                      required:
                                        - type
                                        - value
                                      additionalProperties: {}
                                    metadata: {}
                                  required:
                                    - type
                                  additionalProperties: {}
                              - type: object
                                properties: {}
                                additionalProperties: {}
                          - type: "null"
                      toolCallId:
                        type:
                          - string
                          - "null"
                      error:
                        type:
                          - string
                          - "null"
                    required:
                      - id
                      - role
                    additionalProperties: {}
                resume:
                  anyOf:
                    - maxItems: 1000
                      type: array
                      items:
                        type: object
                        properties:
                          interruptId:
                            type: string
                          status:
                            type: string
                            enum:
                              - resolved
                              - cancelled
                          payload: {}
                        required:
                          - interruptId
                          - status
                        additionalProperties: {}
                    - type: "null"
                forwardedProps:
                  anyOf:
                    - type: object
                      properties:
                        context:
                          description: As for a native message.
                          type: object
                          propertyNames:
                            type: string
                          additionalProperties: {}
                      additionalProperties: {}
                    - type: "null"
              required:
                - threadId
                - runId
              additionalProperties: {}
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: query
          name: user_id
          required: false
          description: With a key, the user whose chat it is. The key's scope `approve` does not apply.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: agent
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
        tokens: true
      responses:
        "200":
          description: AG-UI's events.
          content:
            text/event-stream:
              schema:
                type: object
                propertyNames:
                  type: string
                additionalProperties: {}
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /ag-ui/{agent}/{chat_id}/cancel:
    post:
      operationId: agUi_cancel
      summary: Stop a chat's reply, which closing its stream does not
      tags:
        - AG-UI
      description: Needs an API key or an end user's token with the scope `run`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: query
          name: user_id
          required: false
          description: With a key, the user whose chat it is. The key's scope `approve` does not apply.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: agent
          required: true
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: path
          name: chat_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
        tokens: true
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/threads:
    post:
      operationId: langgraph_createThread
      summary: Create a thread
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `run`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                thread_id:
                  type: string
                  format: uuid
                  pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                metadata:
                  default: {}
                  description: "`graph_id` names the agent. Without it, the first run does."
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                user_id:
                  type: string
                  minLength: 1
                  maxLength: 256
                if_exists:
                  type: string
                  enum:
                    - raise
                    - do_nothing
                ttl:
                  type: object
                  properties:
                    ttl:
                      type: number
                      exclusiveMinimum: 0
                      maximum: 52560000
                      description: Minutes at rest, after which the thread is deleted.
                    strategy:
                      type: string
                      enum:
                        - delete
                  required:
                    - ttl
                  additionalProperties: false
                supersteps:
                  maxItems: 100
                  type: array
                  items:
                    type: object
                    properties:
                      updates:
                        maxItems: 10
                        type: array
                        items:
                          type: object
                          properties:
                            values:
                              anyOf:
                                - type: object
                                  propertyNames:
                                    type: string
                                  additionalProperties: {}
                                - type: object
                                  properties:
                                    messages:
                                      maxItems: 10000
                                      type: array
                                      items:
                                        oneOf:
                                          - type: object
                                            properties:
                                              id:
                                                anyOf:
                                                  - type: string
                                                    minLength: 1
                                                    maxLength: 256
                                                  - type: "null"
                                              name:
                                                anyOf:
                                                  - type: string
                                                    minLength: 1
                                                    maxLength: 256
                                                  - type: "null"
                                              additional_kwargs:
                                                type: object
                                                propertyNames:
                                                  type: string
                                                additionalProperties: {}
                                              type:
                                                type: string
                                                enum:
                                                  - human
                                              content:
                                                anyOf:
                                                  - type: string
                                                    minLength: 1
                                                  - minItems: 1
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        type:
                                                          type: string
                                                      required:
                                                        - type
                                                      additionalProperties: {}
                                            required:
                                              - additional_kwargs
                                              - type
                                              - content
                                          - type: object
                                            properties:
                                              id:
                                                anyOf:
                                                  - type: string
                                                    minLength: 1
                                                    maxLength: 256
                                                  - type: "null"
                                              name:
                                                anyOf:
                                                  - type: string
                                                    minLength: 1
                                                    maxLength: 256
                                                  - type: "null"
                                              additional_kwargs:
                                                type: object
                                                propertyNames:
                                                  type: string
                                                additionalProperties: {}
                                              type:
                                                type: string
                                                enum:
                                                  - system
                                              content:
                                                anyOf:
                                                  - type: string
                                                    minLength: 1
                                                  - minItems: 1
                                                    type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        type:
                                                          type: string
                                                      required:
                                                        - type
                                                      additionalProperties: {}
                                            required:
                                              - additional_kwargs
                                              - type
                                              - content
                                          - type: object
                                            properties:
                                              id:
                                                anyOf:
                                                  - type: string
                                                    minLength: 1
                                                    maxLength: 256
                                                  - type: "null"
                                              name:
                                                anyOf:
                                                  - type: string
                                                    minLength: 1
                                                    maxLength: 256
                                                  - type: "null"
                                              additional_kwargs:
                                                type: object
                                                propertyNames:
                                                  type: string
                                                additionalProperties: {}
                                              type:
                                                type: string
                                                enum:
                                                  - ai
                                              content:
                                                anyOf:
                                                  - type: string
                                                  - type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        type:
                                                          type: string
                                                      required:
                                                        - type
                                                      additionalProperties: {}
                                              tool_calls:
                                                type: array
                                                items:
                                                  type: object
                                                  properties:
                                                    id:
                                                      type: string
                                                      minLength: 1
                                                      maxLength: 256
                                                    name:
                                                      type: string
                                                      minLength: 1
                                                      maxLength: 256
                                                    args:
                                                      type: object
                                                      propertyNames:
                                                        type: string
                                                      additionalProperties: {}
                                                  required:
                                                    - id
                                                    - name
                                                    - args
                                            required:
                                              - additional_kwargs
                                              - type
                                              - content
                                          - type: object
                                            properties:
                                              id:
                                                anyOf:
                                                  - type: string
                                                    minLength: 1
                                                    maxLength: 256
                                                  - type: "null"
                                              name:
                                                anyOf:
                                                  - type: string
                                                    minLength: 1
                                                    maxLength: 256
                                                  - type: "null"
                                              additional_kwargs:
                                                type: object
                                                propertyNames:
                                                  type: string
                                                additionalProperties: {}
                                              type:
                                                type: string
                                                enum:
                                                  - tool
                                              content:
                                                anyOf:
                                                  - type: string
                                                  - type: array
                                                    items:
                                                      type: object
                                                      properties:
                                                        type:
                                                          type: string
                                                      required:
                                                        - type
                                                      additionalProperties: {}
                                              tool_call_id:
                                                type: string
                                                minLength: 1
                                                maxLength: 256
                                              status:
                                                type: string
                                                enum:
                                                  - success
                                                  - error
                                              artifact: {}
                                            required:
                                              - additional_kwargs
                                              - type
                                              - content
                                              - tool_call_id
                                          - type: object
                                            properties:
                                              type:
                                                type: string
                                                enum:
                                                  - remove
                                              id:
                                                type: string
                                                minLength: 1
                                                maxLength: 256
                                            required:
                                              - type
                                              - id
                                    todos:
                                      maxItems: 1000
                                      type: array
                                      items:
                                        type: object
                                        properties:
                                          content:
                                            type: string
                                          status:
                                            type: string
                                            enum:
                                              - pending
                                              - in_progress
                                              - completed
                                        required:
                                          - content
                                          - status
                                    files:
                                      type: object
                                      propertyNames:
                                        type: string
                                      additionalProperties:
                                        anyOf:
                                          - type: string
                                          - type: "null"
                                          - type: object
                                            properties:
                                              content:
                                                anyOf:
                                                  - type: string
                                                  - type: array
                                                    items:
                                                      type: string
                                            required:
                                              - content
                                  additionalProperties: false
                              description: A graph takes its own keys, and a spec's agent `messages`, `todos` and `files`.
                            as_node:
                              type: string
                            command:
                              description: Not supported. Give the update as values.
                          additionalProperties: false
                    required:
                      - updates
                    additionalProperties: false
              additionalProperties: false
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: header
          name: idempotency-key
          required: false
          description: For 24 hours the same key and body return what the first request made.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LangGraphThread"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/threads/{thread_id}/copy:
    post:
      operationId: langgraph_copyThread
      summary: Copy a thread's history and files
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `run`.
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: header
          name: idempotency-key
          required: false
          description: For 24 hours the same key and body return what the first request made.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LangGraphThread"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/threads/search:
    post:
      operationId: langgraph_searchThreads
      summary: Find threads
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `read`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                metadata:
                  default: {}
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                ids:
                  maxItems: 1000
                  type: array
                  items:
                    type: string
                    format: uuid
                    pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                status:
                  type: string
                  enum:
                    - idle
                    - busy
                    - interrupted
                    - error
                values:
                  description: Not supported. Filter by metadata.
                limit:
                  default: 10
                  type: integer
                  minimum: 1
                  maximum: 1000
                offset:
                  default: 0
                  type: integer
                  minimum: 0
                  maximum: 2147483647
                sort_by:
                  default: created_at
                  type: string
                  enum:
                    - thread_id
                    - status
                    - state_updated_at
                    - created_at
                    - updated_at
                sort_order:
                  default: desc
                  type: string
                  enum:
                    - asc
                    - desc
                select:
                  type: array
                  items:
                    type: string
                    enum:
                      - thread_id
                      - status
                      - metadata
                      - values
                      - interrupts
                      - config
                      - context
                      - error
                      - ttl
                      - extracted
                      - created_at
                      - updated_at
                      - state_updated_at
                extract:
                  type: object
                  propertyNames:
                    type: string
                    minLength: 1
                    maxLength: 256
                  additionalProperties:
                    type: string
                    maxLength: 256
                    pattern: ^(values|metadata|config|interrupts)(\.[^.[\]]+|\[-?\d+\])*$
              additionalProperties: false
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/LangGraphThread"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/threads/count:
    post:
      operationId: langgraph_countThreads
      summary: Count threads
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `read`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                metadata:
                  default: {}
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                ids:
                  maxItems: 1000
                  type: array
                  items:
                    type: string
                    format: uuid
                    pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                status:
                  type: string
                  enum:
                    - idle
                    - busy
                    - interrupted
                    - error
                values:
                  description: Not supported. Filter by metadata.
              additionalProperties: false
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: integer
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/threads/prune:
    post:
      operationId: langgraph_pruneThreads
      summary: Delete threads, or all but their latest checkpoints
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `run`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                thread_ids:
                  maxItems: 1000
                  type: array
                  items:
                    type: string
                    format: uuid
                    pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                strategy:
                  default: delete
                  type: string
                  enum:
                    - delete
                    - keep_latest
              required:
                - thread_ids
              additionalProperties: false
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  pruned_count:
                    type: integer
                required:
                  - pruned_count
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/threads/{thread_id}:
    get:
      operationId: langgraph_getThread
      summary: Get a thread
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `read`.
      parameters:
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              enum:
                - ttl
          in: query
          name: include
          required: false
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LangGraphThread"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    patch:
      operationId: langgraph_updateThread
      summary: Change a thread's metadata or ttl
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `run`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                metadata:
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                ttl:
                  type: object
                  properties:
                    ttl:
                      type: number
                      exclusiveMinimum: 0
                      maximum: 52560000
                      description: Minutes at rest, after which the thread is deleted.
                    strategy:
                      type: string
                      enum:
                        - delete
                  required:
                    - ttl
                  additionalProperties: false
              additionalProperties: false
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LangGraphThread"
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: langgraph_deleteThread
      summary: Delete a thread
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `run`.
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
        tokens: true
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/threads/{thread_id}/stream:
    get:
      operationId: langgraph_streamThread
      summary: Stream all of a thread's runs
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `read`.
      parameters:
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              enum:
                - run_modes
                - lifecycle
                - state_update
          in: query
          name: stream_mode
          required: false
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
        - schema:
            type: string
            pattern: ^(-1?|\d{1,15}(-\d{1,6})?|)$
          in: header
          name: last-event-id
          required: false
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: Server-sent events.
          content:
            text/event-stream:
              schema:
                type: object
                propertyNames:
                  type: string
                additionalProperties: {}
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/threads/{thread_id}/state:
    get:
      operationId: langgraph_getState
      summary: Get a thread's state
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `read`.
      parameters:
        - schema:
            type: string
          in: query
          name: subgraphs
          required: false
        - schema:
            maxItems: 100
            type: array
            items:
              anyOf:
                - type: string
                  enum:
                    - values
                    - next
                    - tasks
                    - interrupts
                    - checkpoint
                    - parent_checkpoint
                    - metadata
                    - created_at
                - type: string
                  format: starts_with
                  pattern: ^values\..*
          in: query
          name: select
          required: false
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LangGraphState"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    post:
      operationId: langgraph_updateState
      summary: Change a thread's state
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `run`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                values:
                  anyOf:
                    - type: object
                      propertyNames:
                        type: string
                      additionalProperties: {}
                    - type: object
                      properties:
                        messages:
                          maxItems: 10000
                          type: array
                          items:
                            oneOf:
                              - type: object
                                properties:
                                  id:
                                    anyOf:
                                      - type: string
                                        minLength: 1
                                        maxLength: 256
                                      - type: "null"
                                  name:
                                    anyOf:
                                      - type: string
                                        minLength: 1
                                        maxLength: 256
                                      - type: "null"
                                  additional_kwargs:
                                    type: object
                                    propertyNames:
                                      type: string
                                    additionalProperties: {}
                                  type:
                                    type: string
                                    enum:
                                      - human
                                  content:
                                    anyOf:
                                      - type: string
                                        minLength: 1
                                      - minItems: 1
                                        type: array
                                        items:
                                          type: object
                                          properties:
                                            type:
                                              type: string
                                          required:
                                            - type
                                          additionalProperties: {}
                                required:
                                  - additional_kwargs
                                  - type
                                  - content
                              - type: object
                                properties:
                                  id:
                                    anyOf:
                                      - type: string
                                        minLength: 1
                                        maxLength: 256
                                      - type: "null"
                                  name:
                                    anyOf:
                                      - type: string
                                        minLength: 1
                                        maxLength: 256
                                      - type: "null"
                                  additional_kwargs:
                                    type: object
                                    propertyNames:
                                      type: string
                                    additionalProperties: {}
                                  type:
                                    type: string
                                    enum:
                                      - system
                                  content:
                                    anyOf:
                                      - type: string
                                        minLength: 1
                                      - minItems: 1
                                        type: array
                                        items:
                                          type: object
                                          properties:
                                            type:
                                              type: string
                                          required:
                                            - type
                                          additionalProperties: {}
                                required:
                                  - additional_kwargs
                                  - type
                                  - content
                              - type: object
                                properties:
                                  id:
                                    anyOf:
                                      - type: string
                                        minLength: 1
                                        maxLength: 256
                                      - type: "null"
                                  name:
                                    anyOf:
                                      - type: string
                                        minLength: 1
                                        maxLength: 256
                                      - type: "null"
                                  additional_kwargs:
                                    type: object
                                    propertyNames:
                                      type: string
                                    additionalProperties: {}
                                  type:
                                    type: string
                                    enum:
                                      - ai
                                  content:
                                    anyOf:
                                      - type: string
                                      - type: array
                                        items:
                                          type: object
                                          properties:
                                            type:
                                              type: string
                                          required:
                                            - type
                                          additionalProperties: {}
                                  tool_calls:
                                    type: array
                                    items:
                                      type: object
                                      properties:
                                        id:
                                          type: string
                                          minLength: 1
                                          maxLength: 256
                                        name:
                                          type: string
                                          minLength: 1
                                          maxLength: 256
                                        args:
                                          type: object
                                          propertyNames:
                                            type: string
                                          additionalProperties: {}
                                      required:
                                        - id
                                        - name
                                        - args
                                required:
                                  - additional_kwargs
                                  - type
                                  - content
                              - type: object
                                properties:
                                  id:
                                    anyOf:
                                      - type: string
                                        minLength: 1
                                        maxLength: 256
                                      - type: "null"
                                  name:
                                    anyOf:
                                      - type: string
                                        minLength: 1
                                        maxLength: 256
                                      - type: "null"
                                  additional_kwargs:
                                    type: object
                                    propertyNames:
                                      type: string
                                    additionalProperties: {}
                                  type:
                                    type: string
                                    enum:
                                      - tool
                                  content:
                                    anyOf:
                                      - type: string
                                      - type: array
                                        items:
                                          type: object
                                          properties:
                                            type:
                                              type: string
                                          required:
                                            - type
                                          additionalProperties: {}
                                  tool_call_id:
                                    type: string
                                    minLength: 1
                                    maxLength: 256
                                  status:
                                    type: string
                                    enum:
                                      - success
                                      - error
                                  artifact: {}
                                required:
                                  - additional_kwargs
                                  - type
                                  - content
                                  - tool_call_id
                              - type: object
                                properties:
                                  type:
                                    type: string
                                    enum:
                                      - remove
                                  id:
                                    type: string
                                    minLength: 1
                                    maxLength: 256
                                required:
                                  - type
                                  - id
                        todos:
                          maxItems: 1000
                          type: array
                          items:
                            type: object
                            properties:
                              content:
                                type: string
                              status:
                                type: string
                                enum:
                                  - pending
                                  - in_progress
                                  - completed
                            required:
                              - content
                              - status
                        files:
                          type: object
                          propertyNames:
                            type: string
                          additionalProperties:
                            anyOf:
                              - type: string
                              - type: "null"
                              - type: object
                                properties:
                                  content:
                                    anyOf:
                                      - type: string
                                      - type: array
                                        items:
                                          type: string
                                required:
                                  - content
                      additionalProperties: false
                  description: A graph takes its own keys, and a spec's agent `messages`, `todos` and `files`.
                checkpoint:
                  type: object
                  properties:
                    thread_id:
                      type: string
                      format: uuid
                      pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                    checkpoint_ns:
                      type: string
                      maxLength: 2048
                    checkpoint_id:
                      type: string
                      format: uuid
                      pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                      description: A checkpoint of this thread.
                    checkpoint_map:
                      type: object
                      propertyNames:
                        type: string
                      additionalProperties: {}
                  additionalProperties: false
                checkpoint_id:
                  type: string
                  format: uuid
                  pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                  description: A checkpoint of this thread.
                as_node:
                  description: A graph goes on from this node. For a spec, what runs next follows from the last message.
                  type: string
              additionalProperties: false
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  checkpoint:
                    type: object
                    properties:
                      thread_id:
                        type: string
                      checkpoint_ns:
                        type: string
                      checkpoint_id:
                        type:
                          - string
                          - "null"
                    required:
                      - thread_id
                      - checkpoint_ns
                  configurable:
                    type: object
                    properties:
                      thread_id:
                        type: string
                      checkpoint_ns:
                        type: string
                      checkpoint_id:
                        type:
                          - string
                          - "null"
                    required:
                      - thread_id
                      - checkpoint_ns
                required:
                  - checkpoint
                  - configurable
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    patch:
      operationId: langgraph_patchState
      summary: Change a thread's metadata
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `run`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                metadata:
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                ttl:
                  type: object
                  properties:
                    ttl:
                      type: number
                      exclusiveMinimum: 0
                      maximum: 52560000
                      description: Minutes at rest, after which the thread is deleted.
                    strategy:
                      type: string
                      enum:
                        - delete
                  required:
                    - ttl
                  additionalProperties: false
              additionalProperties: false
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
        tokens: true
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/threads/{thread_id}/state/{checkpoint_id}:
    get:
      operationId: langgraph_getStateById
      summary: Get the state at a checkpoint of the main agent
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `read`.
      parameters:
        - schema:
            type: string
          in: query
          name: subgraphs
          required: false
        - schema:
            maxItems: 100
            type: array
            items:
              anyOf:
                - type: string
                  enum:
                    - values
                    - next
                    - tasks
                    - interrupts
                    - checkpoint
                    - parent_checkpoint
                    - metadata
                    - created_at
                - type: string
                  format: starts_with
                  pattern: ^values\..*
          in: query
          name: select
          required: false
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: checkpoint_id
          required: true
          description: A checkpoint of this thread.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LangGraphState"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/threads/{thread_id}/state/checkpoint:
    post:
      operationId: langgraph_getStateAt
      summary: Get the state at any checkpoint
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `read`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                checkpoint:
                  type: object
                  properties:
                    thread_id:
                      type: string
                      format: uuid
                      pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                    checkpoint_ns:
                      type: string
                      maxLength: 2048
                    checkpoint_id:
                      type: string
                      format: uuid
                      pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                      description: A checkpoint of this thread.
                    checkpoint_map:
                      type: object
                      propertyNames:
                        type: string
                      additionalProperties: {}
                  additionalProperties: false
                subgraphs:
                  type: boolean
                select:
                  maxItems: 100
                  type: array
                  items:
                    anyOf:
                      - type: string
                        enum:
                          - values
                          - next
                          - tasks
                          - interrupts
                          - checkpoint
                          - parent_checkpoint
                          - metadata
                          - created_at
                      - type: string
                        format: starts_with
                        pattern: ^values\..*
              additionalProperties: false
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LangGraphState"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/threads/{thread_id}/history:
    post:
      operationId: langgraph_getHistory
      summary: List a thread's states, newest first
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `read`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                limit:
                  default: 10
                  type: integer
                  minimum: 1
                  maximum: 1000
                before:
                  anyOf:
                    - type: string
                      format: uuid
                      pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                      description: A checkpoint of this thread.
                    - type: object
                      properties:
                        checkpoint_id:
                          type: string
                          format: uuid
                          pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                          description: A checkpoint of this thread.
                      required:
                        - checkpoint_id
                    - type: object
                      properties:
                        configurable:
                          type: object
                          properties:
                            checkpoint_id:
                              type: string
                              format: uuid
                              pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                              description: A checkpoint of this thread.
                          required:
                            - checkpoint_id
                      required:
                        - configurable
                metadata:
                  default: {}
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                checkpoint:
                  type: object
                  properties:
                    thread_id:
                      type: string
                      format: uuid
                      pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                    checkpoint_ns:
                      type: string
                      maxLength: 2048
                    checkpoint_id:
                      type: string
                      format: uuid
                      pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                      description: A checkpoint of this thread.
                    checkpoint_map:
                      type: object
                      propertyNames:
                        type: string
                      additionalProperties: {}
                  additionalProperties: false
                select:
                  maxItems: 100
                  type: array
                  items:
                    anyOf:
                      - type: string
                        enum:
                          - values
                          - next
                          - tasks
                          - interrupts
                          - checkpoint
                          - parent_checkpoint
                          - metadata
                          - created_at
                      - type: string
                        format: starts_with
                        pattern: ^values\..*
              additionalProperties: false
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/LangGraphState"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/threads/{thread_id}/runs:
    post:
      operationId: langgraph_createRun
      summary: Start a run
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `run` or `approve`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/LangGraphRunRequestInput"
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: header
          name: idempotency-key
          required: false
          description: For 24 hours the same key and body return what the first request made.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
          - approve
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LangGraphRun"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: langgraph_listRuns
      summary: List a thread's runs, newest first
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `read`.
      parameters:
        - schema:
            default: 10
            type: integer
            minimum: 1
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            default: 0
            type: integer
            minimum: 0
            maximum: 2147483647
          in: query
          name: offset
          required: false
        - schema:
            type: string
            enum:
              - pending
              - running
              - success
              - interrupted
              - error
              - timeout
          in: query
          name: status
          required: false
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              enum:
                - run_id
                - thread_id
                - assistant_id
                - status
                - metadata
                - kwargs
                - multitask_strategy
                - cancel_reason
                - created_at
                - updated_at
          in: query
          name: select
          required: false
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/LangGraphRun"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/threads/{thread_id}/runs/stream:
    post:
      operationId: langgraph_streamRun
      summary: Start a run and stream it
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `run` or `approve`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/LangGraphRunRequestInput"
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: header
          name: idempotency-key
          required: false
          description: For 24 hours the same key and body return what the first request made.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
          - approve
        tokens: true
      responses:
        "200":
          description: Server-sent events.
          content:
            text/event-stream:
              schema:
                type: object
                propertyNames:
                  type: string
                additionalProperties: {}
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/threads/{thread_id}/runs/wait:
    post:
      operationId: langgraph_waitRun
      summary: Start a run and wait for its values
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `run` or `approve`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/LangGraphRunRequestInput"
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: header
          name: idempotency-key
          required: false
          description: For 24 hours the same key and body return what the first request made.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
          - approve
        tokens: true
      responses:
        "200":
          description: A graph's own keys, or `messages`, `todos` and `files`.
          content:
            application/json:
              schema:
                type: object
                propertyNames:
                  type: string
                additionalProperties: {}
                description: A graph's own keys, or `messages`, `todos` and `files`.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/runs:
    post:
      operationId: langgraph_createStatelessRun
      summary: Start a run without a thread
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `run`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/LangGraphRunRequestInput"
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: header
          name: idempotency-key
          required: false
          description: For 24 hours the same key and body return what the first request made.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LangGraphRun"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/runs/stream:
    post:
      operationId: langgraph_streamStatelessRun
      summary: Start a run without a thread and stream it
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `run`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/LangGraphRunRequestInput"
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: header
          name: idempotency-key
          required: false
          description: For 24 hours the same key and body return what the first request made.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
        tokens: true
      responses:
        "200":
          description: Server-sent events.
          content:
            text/event-stream:
              schema:
                type: object
                propertyNames:
                  type: string
                additionalProperties: {}
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/runs/wait:
    post:
      operationId: langgraph_waitStatelessRun
      summary: Start a run without a thread and wait for its values
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `run`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/LangGraphRunRequestInput"
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: header
          name: idempotency-key
          required: false
          description: For 24 hours the same key and body return what the first request made.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
        tokens: true
      responses:
        "200":
          description: A graph's own keys, or `messages`, `todos` and `files`.
          content:
            application/json:
              schema:
                type: object
                propertyNames:
                  type: string
                additionalProperties: {}
                description: A graph's own keys, or `messages`, `todos` and `files`.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/runs/batch:
    post:
      operationId: langgraph_createRuns
      summary: Start several runs without threads, all or none
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `run`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              minItems: 1
              maxItems: 100
              type: array
              items:
                $ref: "#/components/schemas/LangGraphRunRequestInput"
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: header
          name: idempotency-key
          required: false
          description: For 24 hours the same key and body return what the first request made.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/LangGraphRun"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/threads/{thread_id}/runs/{run_id}:
    get:
      operationId: langgraph_getRun
      summary: Get a run
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `read`.
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: run_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LangGraphRun"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: langgraph_deleteRun
      summary: Delete a finished run
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `run`.
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: run_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
        tokens: true
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/threads/{thread_id}/runs/{run_id}/join:
    get:
      operationId: langgraph_joinRun
      summary: Wait for a run's values
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `read`.
      parameters:
        - schema:
            type: string
          in: query
          name: cancel_on_disconnect
          required: false
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: run_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: A graph's own keys, or `messages`, `todos` and `files`.
          content:
            application/json:
              schema:
                type: object
                propertyNames:
                  type: string
                additionalProperties: {}
                description: A graph's own keys, or `messages`, `todos` and `files`.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/threads/{thread_id}/runs/{run_id}/stream:
    get:
      operationId: langgraph_joinRunStream
      summary: Stream a run from its start, or from Last-Event-ID
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `read`.
      parameters:
        - schema:
            type: string
          in: query
          name: cancel_on_disconnect
          required: false
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              enum:
                - values
                - updates
                - messages-tuple
                - messages
                - custom
                - tools
                - checkpoints
                - tasks
                - debug
                - events
          in: query
          name: stream_mode
          required: false
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: run_id
          required: true
        - schema:
            type: string
            pattern: ^(-1?|\d{1,15}(-\d{1,6})?|)$
          in: header
          name: last-event-id
          required: false
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: Server-sent events.
          content:
            text/event-stream:
              schema:
                type: object
                propertyNames:
                  type: string
                additionalProperties: {}
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/runs/{run_id}/stream:
    get:
      operationId: langgraph_joinStatelessRunStream
      summary: Stream a run from its start, or from Last-Event-ID
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `read`.
      parameters:
        - schema:
            type: string
          in: query
          name: cancel_on_disconnect
          required: false
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              enum:
                - values
                - updates
                - messages-tuple
                - messages
                - custom
                - tools
                - checkpoints
                - tasks
                - debug
                - events
          in: query
          name: stream_mode
          required: false
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: run_id
          required: true
        - schema:
            type: string
            pattern: ^(-1?|\d{1,15}(-\d{1,6})?|)$
          in: header
          name: last-event-id
          required: false
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: Server-sent events.
          content:
            text/event-stream:
              schema:
                type: object
                propertyNames:
                  type: string
                additionalProperties: {}
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/threads/{thread_id}/runs/{run_id}/cancel:
    post:
      operationId: langgraph_cancelRun
      summary: Cancel a run
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `run`.
      parameters:
        - schema:
            default: interrupt
            type: string
            enum:
              - interrupt
              - rollback
          in: query
          name: action
          required: false
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: query
          name: reason
          required: false
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: run_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
        tokens: true
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/runs/cancel:
    post:
      operationId: langgraph_cancelRuns
      summary: Cancel runs by id or status
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `run`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                thread_id:
                  type: string
                  format: uuid
                  pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                run_ids:
                  maxItems: 1000
                  type: array
                  items:
                    type: string
                    format: uuid
                    pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                status:
                  type: string
                  enum:
                    - pending
                    - running
                    - all
              additionalProperties: false
      parameters:
        - schema:
            default: interrupt
            type: string
            enum:
              - interrupt
              - rollback
          in: query
          name: action
          required: false
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: query
          name: reason
          required: false
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
        tokens: true
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/threads/{thread_id}/commands:
    post:
      operationId: langgraph_sendCommand
      summary: Send a command of the thread protocol
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `run` or `approve`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/LangGraphCommandInput"
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: header
          name: idempotency-key
          required: false
          description: For 24 hours the same key and body return what the first request made.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
          - approve
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LangGraphCommandResponse"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/threads/{thread_id}/stream/events:
    post:
      operationId: langgraph_streamEvents
      summary: Stream the events of the thread protocol
      tags:
        - LangGraph
      description: |-
        It may be opened before the thread's first `run.start`, and stays open across runs.

        Needs an API key or an end user's token with the scope `read`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/LangGraphSubscriptionInput"
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: Server-sent events.
          content:
            text/event-stream:
              schema:
                type: object
                propertyNames:
                  type: string
                additionalProperties: {}
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: langgraph_openSocket
      summary: Speak the thread protocol over a WebSocket
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `read`.
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
      security:
        - bearer: []
        - apiKey: []
        - queryToken: []
      x-access:
        scopes:
          - read
        tokens: true
        queryToken: true
      responses:
        "101":
          description: Upgraded. The client sends commands, and gets responses and events.
          content:
            application/json:
              schema:
                anyOf:
                  - type: object
                    propertyNames:
                      type: string
                    additionalProperties: {}
                  - $ref: "#/components/schemas/LangGraphCommandResponse"
                  - $ref: "#/components/schemas/LangGraphCommand"
                description: Upgraded. The client sends commands, and gets responses and events.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/assistants:
    post:
      operationId: langgraph_createAssistant
      summary: Create an assistant
      tags:
        - LangGraph
      description: Needs an API key with the scope `manage`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                config:
                  type: object
                  properties:
                    configurable:
                      description: Joins the context.
                      type: object
                      propertyNames:
                        type: string
                      additionalProperties: {}
                    tags:
                      type: array
                      items:
                        type: string
                    metadata:
                      type: object
                      propertyNames:
                        type: string
                      additionalProperties: {}
                    run_name:
                      type: string
                    recursion_limit:
                      description: The most steps of the run. A token can only lower it.
                      type: number
                  additionalProperties: {}
                context:
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                metadata:
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                name:
                  type: string
                  minLength: 1
                  maxLength: 256
                description:
                  type: string
                  maxLength: 4096
                graph_id:
                  type: string
                  pattern: ^[A-Za-z0-9_][\w-]{0,63}$
                  description: An agent's name.
                assistant_id:
                  type: string
                  format: uuid
                  pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                if_exists:
                  type: string
                  enum:
                    - raise
                    - do_nothing
              required:
                - graph_id
              additionalProperties: false
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LangGraphAssistant"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/assistants/search:
    post:
      operationId: langgraph_searchAssistants
      summary: Find assistants
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `read`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                graph_id:
                  type: string
                  minLength: 1
                  maxLength: 256
                name:
                  description: A part of the name, in any case.
                  type: string
                  minLength: 1
                  maxLength: 256
                metadata:
                  default: {}
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                limit:
                  default: 10
                  type: integer
                  minimum: 1
                  maximum: 1000
                offset:
                  default: 0
                  type: integer
                  minimum: 0
                  maximum: 2147483647
                sort_by:
                  default: created_at
                  type: string
                  enum:
                    - assistant_id
                    - graph_id
                    - name
                    - created_at
                    - updated_at
                sort_order:
                  default: desc
                  type: string
                  enum:
                    - asc
                    - desc
                select:
                  type: array
                  items:
                    type: string
                    enum:
                      - assistant_id
                      - graph_id
                      - version
                      - name
                      - description
                      - metadata
                      - config
                      - context
                      - created_at
                      - updated_at
              additionalProperties: false
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/LangGraphAssistant"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/assistants/count:
    post:
      operationId: langgraph_countAssistants
      summary: Count assistants
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `read`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                graph_id:
                  type: string
                  minLength: 1
                  maxLength: 256
                name:
                  description: A part of the name, in any case.
                  type: string
                  minLength: 1
                  maxLength: 256
                metadata:
                  default: {}
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
              additionalProperties: false
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: integer
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/assistants/{assistant_id}:
    get:
      operationId: langgraph_getAssistant
      summary: Get an assistant
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `read`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: path
          name: assistant_id
          required: true
          description: An assistant's id or an agent's name.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LangGraphAssistant"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    patch:
      operationId: langgraph_updateAssistant
      summary: Add a version
      tags:
        - LangGraph
      description: Needs an API key with the scope `manage`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                config:
                  type: object
                  properties:
                    configurable:
                      description: Joins the context.
                      type: object
                      propertyNames:
                        type: string
                      additionalProperties: {}
                    tags:
                      type: array
                      items:
                        type: string
                    metadata:
                      type: object
                      propertyNames:
                        type: string
                      additionalProperties: {}
                    run_name:
                      type: string
                    recursion_limit:
                      description: The most steps of the run. A token can only lower it.
                      type: number
                  additionalProperties: {}
                context:
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                metadata:
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                name:
                  type: string
                  minLength: 1
                  maxLength: 256
                description:
                  type: string
                  maxLength: 4096
                graph_id:
                  type: string
                  pattern: ^[A-Za-z0-9_][\w-]{0,63}$
              additionalProperties: false
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: path
          name: assistant_id
          required: true
          description: An assistant's id or an agent's name.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LangGraphAssistant"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: langgraph_deleteAssistant
      summary: Delete an assistant and its crons
      tags:
        - LangGraph
      description: Needs an API key with the scope `manage`.
      parameters:
        - schema:
            type: string
          in: query
          name: delete_threads
          required: false
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: path
          name: assistant_id
          required: true
          description: An assistant's id or an agent's name.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/assistants/{assistant_id}/versions:
    post:
      operationId: langgraph_listAssistantVersions
      summary: List an assistant's versions, newest first
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `read`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                limit:
                  default: 10
                  type: integer
                  minimum: 1
                  maximum: 1000
                offset:
                  default: 0
                  type: integer
                  minimum: 0
                  maximum: 2147483647
                metadata:
                  default: {}
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
              additionalProperties: false
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: path
          name: assistant_id
          required: true
          description: An assistant's id or an agent's name.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/LangGraphAssistant"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/assistants/{assistant_id}/latest:
    post:
      operationId: langgraph_setAssistantVersion
      summary: Choose the version that runs use
      tags:
        - LangGraph
      description: Needs an API key with the scope `manage`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                version:
                  type: integer
                  minimum: 1
                  maximum: 2147483647
              required:
                - version
              additionalProperties: false
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: path
          name: assistant_id
          required: true
          description: An assistant's id or an agent's name.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LangGraphAssistant"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/assistants/{assistant_id}/graph:
    get:
      operationId: langgraph_getGraph
      summary: Get the nodes and edges of an assistant's graph
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `read`.
      parameters:
        - schema:
            anyOf:
              - type: string
              - type: integer
                minimum: 0
                maximum: 100
          in: query
          name: xray
          required: false
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: path
          name: assistant_id
          required: true
          description: An assistant's id or an agent's name.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                propertyNames:
                  type: string
                additionalProperties: {}
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/assistants/{assistant_id}/schemas:
    get:
      operationId: langgraph_getSchemas
      summary: Get the schemas of an assistant's state and context
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `read`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: path
          name: assistant_id
          required: true
          description: An assistant's id or an agent's name.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                propertyNames:
                  type: string
                additionalProperties: {}
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/assistants/{assistant_id}/subgraphs:
    get:
      operationId: langgraph_getSubgraphs
      summary: Get the schemas of an assistant's subgraphs
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `read`.
      parameters:
        - schema:
            type: string
          in: query
          name: recurse
          required: false
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: path
          name: assistant_id
          required: true
          description: An assistant's id or an agent's name.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                propertyNames:
                  type: string
                additionalProperties: {}
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/assistants/{assistant_id}/subgraphs/{namespace}:
    get:
      operationId: langgraph_getSubgraphsIn
      summary: The same for one of them
      tags:
        - LangGraph
      description: Needs an API key or an end user's token with the scope `read`.
      parameters:
        - schema:
            type: string
          in: query
          name: recurse
          required: false
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: path
          name: assistant_id
          required: true
          description: An assistant's id or an agent's name.
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: path
          name: namespace
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                propertyNames:
                  type: string
                additionalProperties: {}
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/runs/crons:
    post:
      operationId: langgraph_createCron
      summary: Schedule runs, each on a new thread
      tags:
        - LangGraph
      description: Needs an API key with the scope `manage`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                config:
                  type: object
                  properties:
                    configurable:
                      description: Joins the context.
                      type: object
                      propertyNames:
                        type: string
                      additionalProperties: {}
                    tags:
                      type: array
                      items:
                        type: string
                    metadata:
                      type: object
                      propertyNames:
                        type: string
                      additionalProperties: {}
                    run_name:
                      type: string
                    recursion_limit:
                      description: The most steps of the run. A token can only lower it.
                      type: number
                  additionalProperties: {}
                context:
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                metadata:
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                multitask_strategy:
                  type: string
                  enum:
                    - enqueue
                    - reject
                    - interrupt
                    - rollback
                stream_mode:
                  maxItems: 100
                  type: array
                  items:
                    type: string
                    enum:
                      - values
                      - updates
                      - messages-tuple
                      - messages
                      - custom
                      - tools
                      - checkpoints
                      - tasks
                      - debug
                      - events
                stream_subgraphs:
                  type: boolean
                stream_resumable:
                  description: Every stream can be rejoined.
                  type: boolean
                durability:
                  description: Every step is saved before the next.
                  type: string
                  enum:
                    - sync
                    - async
                    - exit
                checkpoint_during:
                  type: boolean
                interrupt_before:
                  anyOf:
                    - type: string
                      enum:
                        - "*"
                    - maxItems: 100
                      type: array
                      items:
                        type: string
                        minLength: 1
                        maxLength: 256
                interrupt_after:
                  anyOf:
                    - type: string
                      enum:
                        - "*"
                    - maxItems: 100
                      type: array
                      items:
                        type: string
                        minLength: 1
                        maxLength: 256
                webhook:
                  description: Is sent the run and its values when it has ended.
                  type: string
                  maxLength: 2048
                input:
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                timezone:
                  type: string
                  minLength: 1
                  maxLength: 256
                end_time:
                  description: In UTC, unless it has an offset.
                  anyOf:
                    - type: string
                      format: date-time
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)))$
                    - type: "null"
                enabled:
                  type: boolean
                on_run_completed:
                  type: string
                  enum:
                    - delete
                    - keep
                assistant_id:
                  type: string
                  minLength: 1
                  maxLength: 256
                schedule:
                  type: string
                  maxLength: 256
                  pattern: ^\S+(\s+\S+){4}$
              required:
                - assistant_id
                - schedule
              additionalProperties: false
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LangGraphCron"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/threads/{thread_id}/runs/crons:
    post:
      operationId: langgraph_createThreadCron
      summary: Schedule runs on a thread
      tags:
        - LangGraph
      description: Needs an API key with the scope `manage`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                config:
                  type: object
                  properties:
                    configurable:
                      description: Joins the context.
                      type: object
                      propertyNames:
                        type: string
                      additionalProperties: {}
                    tags:
                      type: array
                      items:
                        type: string
                    metadata:
                      type: object
                      propertyNames:
                        type: string
                      additionalProperties: {}
                    run_name:
                      type: string
                    recursion_limit:
                      description: The most steps of the run. A token can only lower it.
                      type: number
                  additionalProperties: {}
                context:
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                metadata:
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                multitask_strategy:
                  type: string
                  enum:
                    - enqueue
                    - reject
                    - interrupt
                    - rollback
                stream_mode:
                  maxItems: 100
                  type: array
                  items:
                    type: string
                    enum:
                      - values
                      - updates
                      - messages-tuple
                      - messages
                      - custom
                      - tools
                      - checkpoints
                      - tasks
                      - debug
                      - events
                stream_subgraphs:
                  type: boolean
                stream_resumable:
                  description: Every stream can be rejoined.
                  type: boolean
                durability:
                  description: Every step is saved before the next.
                  type: string
                  enum:
                    - sync
                    - async
                    - exit
                checkpoint_during:
                  type: boolean
                interrupt_before:
                  anyOf:
                    - type: string
                      enum:
                        - "*"
                    - maxItems: 100
                      type: array
                      items:
                        type: string
                        minLength: 1
                        maxLength: 256
                interrupt_after:
                  anyOf:
                    - type: string
                      enum:
                        - "*"
                    - maxItems: 100
                      type: array
                      items:
                        type: string
                        minLength: 1
                        maxLength: 256
                webhook:
                  description: Is sent the run and its values when it has ended.
                  type: string
                  maxLength: 2048
                input:
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                timezone:
                  type: string
                  minLength: 1
                  maxLength: 256
                end_time:
                  description: In UTC, unless it has an offset.
                  anyOf:
                    - type: string
                      format: date-time
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)))$
                    - type: "null"
                enabled:
                  type: boolean
                on_run_completed:
                  type: string
                  enum:
                    - delete
                    - keep
                assistant_id:
                  type: string
                  minLength: 1
                  maxLength: 256
                schedule:
                  type: string
                  maxLength: 256
                  pattern: ^\S+(\s+\S+){4}$
              required:
                - assistant_id
                - schedule
              additionalProperties: false
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: thread_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LangGraphCron"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/runs/crons/search:
    post:
      operationId: langgraph_searchCrons
      summary: Find crons
      tags:
        - LangGraph
      description: Needs an API key with the scope `read` or `manage`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                assistant_id:
                  type: string
                  minLength: 1
                  maxLength: 256
                thread_id:
                  type: string
                  format: uuid
                  pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                enabled:
                  type: boolean
                metadata:
                  default: {}
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                limit:
                  default: 10
                  type: integer
                  minimum: 1
                  maximum: 1000
                offset:
                  default: 0
                  type: integer
                  minimum: 0
                  maximum: 2147483647
                sort_by:
                  default: created_at
                  type: string
                  enum:
                    - cron_id
                    - assistant_id
                    - thread_id
                    - next_run_date
                    - end_time
                    - created_at
                    - updated_at
                sort_order:
                  default: desc
                  type: string
                  enum:
                    - asc
                    - desc
                select:
                  type: array
                  items:
                    type: string
                    enum:
                      - cron_id
                      - assistant_id
                      - thread_id
                      - user_id
                      - schedule
                      - timezone
                      - end_time
                      - next_run_date
                      - now
                      - enabled
                      - on_run_completed
                      - payload
                      - metadata
                      - created_at
                      - updated_at
              additionalProperties: false
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
          - manage
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/LangGraphCron"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/runs/crons/count:
    post:
      operationId: langgraph_countCrons
      summary: Count crons
      tags:
        - LangGraph
      description: Needs an API key with the scope `read` or `manage`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                assistant_id:
                  type: string
                  minLength: 1
                  maxLength: 256
                thread_id:
                  type: string
                  format: uuid
                  pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                enabled:
                  type: boolean
                metadata:
                  default: {}
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
              additionalProperties: false
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
          - manage
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: integer
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/runs/crons/{cron_id}:
    patch:
      operationId: langgraph_updateCron
      summary: Change a cron
      tags:
        - LangGraph
      description: Needs an API key with the scope `manage`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                config:
                  type: object
                  properties:
                    configurable:
                      description: Joins the context.
                      type: object
                      propertyNames:
                        type: string
                      additionalProperties: {}
                    tags:
                      type: array
                      items:
                        type: string
                    metadata:
                      type: object
                      propertyNames:
                        type: string
                      additionalProperties: {}
                    run_name:
                      type: string
                    recursion_limit:
                      description: The most steps of the run. A token can only lower it.
                      type: number
                  additionalProperties: {}
                context:
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                metadata:
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                multitask_strategy:
                  type: string
                  enum:
                    - enqueue
                    - reject
                    - interrupt
                    - rollback
                stream_mode:
                  maxItems: 100
                  type: array
                  items:
                    type: string
                    enum:
                      - values
                      - updates
                      - messages-tuple
                      - messages
                      - custom
                      - tools
                      - checkpoints
                      - tasks
                      - debug
                      - events
                stream_subgraphs:
                  type: boolean
                stream_resumable:
                  description: Every stream can be rejoined.
                  type: boolean
                durability:
                  description: Every step is saved before the next.
                  type: string
                  enum:
                    - sync
                    - async
                    - exit
                checkpoint_during:
                  type: boolean
                interrupt_before:
                  anyOf:
                    - type: string
                      enum:
                        - "*"
                    - maxItems: 100
                      type: array
                      items:
                        type: string
                        minLength: 1
                        maxLength: 256
                interrupt_after:
                  anyOf:
                    - type: string
                      enum:
                        - "*"
                    - maxItems: 100
                      type: array
                      items:
                        type: string
                        minLength: 1
                        maxLength: 256
                webhook:
                  description: Is sent the run and its values when it has ended.
                  type: string
                  maxLength: 2048
                input:
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                timezone:
                  type: string
                  minLength: 1
                  maxLength: 256
                end_time:
                  description: In UTC, unless it has an offset.
                  anyOf:
                    - type: string
                      format: date-time
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)))$
                    - type: "null"
                enabled:
                  type: boolean
                on_run_completed:
                  type: string
                  enum:
                    - delete
                    - keep
                schedule:
                  type: string
                  maxLength: 256
                  pattern: ^\S+(\s+\S+){4}$
              additionalProperties: false
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: cron_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LangGraphCron"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: langgraph_deleteCron
      summary: Delete a cron
      tags:
        - LangGraph
      description: Needs an API key with the scope `manage`.
      parameters:
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          in: path
          name: cron_id
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - manage
        tokens: false
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/ok:
    get:
      operationId: langgraph_getOk
      summary: Whether the process lives
      tags:
        - LangGraph
      description: Needs no credential.
      security: []
      x-access: public
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  ok:
                    type: boolean
                required:
                  - ok
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/info:
    get:
      operationId: langgraph_getInfo
      summary: What the server offers
      tags:
        - LangGraph
      description: Needs no credential.
      security: []
      x-access: public
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  flags:
                    type: object
                    propertyNames:
                      type: string
                    additionalProperties:
                      type: boolean
                required:
                  - flags
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/store/items:
    put:
      operationId: langgraph_putStoreItem
      summary: Save an item
      tags:
        - Store
      description: Needs an API key with the scope `run`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                namespace:
                  minItems: 1
                  maxItems: 64
                  type: array
                  items:
                    type: string
                    minLength: 1
                    pattern: ^[^.]*$
                key:
                  type: string
                  minLength: 1
                value:
                  type: object
                  additionalProperties: true
                index:
                  description: The fields that `query` searches, such as `notes[*].text`. All by default, and none with false.
                  anyOf:
                    - anyOf:
                        - type: boolean
                          enum:
                            - false
                        - maxItems: 100
                          type: array
                          items:
                            type: string
                            maxLength: 256
                    - type: "null"
                ttl:
                  description: Minutes until the item expires.
                  anyOf:
                    - type: number
                      exclusiveMinimum: 0
                      maximum: 52560000
                    - type: "null"
              required:
                - namespace
                - key
                - value
              additionalProperties: false
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
        tokens: false
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: langgraph_getStoreItem
      summary: Read an item
      tags:
        - Store
      description: Needs an API key with the scope `read`.
      parameters:
        - schema:
            type: string
          in: query
          name: namespace
          required: true
          description: The labels, joined by dots.
        - schema:
            type: string
            minLength: 1
          in: query
          name: key
          required: true
        - schema:
            type: string
          in: query
          name: refresh_ttl
          required: false
          description: Whether reading starts the `ttl` anew. True by default.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: false
      responses:
        "200":
          description: The item, or null if there is none.
          content:
            application/json:
              schema:
                anyOf:
                  - $ref: "#/components/schemas/StoreItem"
                  - type: "null"
                description: The item, or null if there is none.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: langgraph_deleteStoreItem
      summary: Delete an item, if it exists
      tags:
        - Store
      description: Needs an API key with the scope `run`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                namespace:
                  minItems: 1
                  maxItems: 64
                  type: array
                  items:
                    type: string
                    minLength: 1
                    pattern: ^[^.]*$
                key:
                  type: string
                  minLength: 1
              required:
                - namespace
                - key
              additionalProperties: false
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
        tokens: false
      responses:
        "204":
          description: Done.
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/store/items/search:
    post:
      operationId: langgraph_searchStoreItems
      summary: Find items by namespace, fields, and words or meaning
      tags:
        - Store
      description: Needs an API key with the scope `read`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                namespace_prefix:
                  anyOf:
                    - maxItems: 64
                      type: array
                      items:
                        type: string
                        minLength: 1
                        pattern: ^[^.]*$
                    - type: "null"
                filter:
                  description: Values by field, or `$eq`, `$ne`, `$gt`, `$gte`, `$lt`, `$lte`, `$in`, `$nin`, `$exists`.
                  anyOf:
                    - type: object
                      additionalProperties: true
                    - type: "null"
                query:
                  description: "What to look for: by words, or by meaning if the store has an index. The best matches come first."
                  anyOf:
                    - type: string
                      maxLength: 4096
                    - type: "null"
                refresh_ttl:
                  description: Whether reading starts the `ttl` anew. True by default.
                  type:
                    - boolean
                    - "null"
                limit:
                  description: 10 by default.
                  anyOf:
                    - type: integer
                      minimum: 1
                      maximum: 1000
                    - type: "null"
                offset:
                  anyOf:
                    - type: integer
                      minimum: 0
                    - type: "null"
              additionalProperties: false
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/StoreItem"
                  warning:
                    description: Why the store's index did not rank all of them.
                    type: string
                required:
                  - items
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /langgraph/store/namespaces:
    post:
      operationId: langgraph_listStoreNamespaces
      summary: List the namespaces that hold items
      tags:
        - Store
      description: Needs an API key with the scope `read`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                prefix:
                  description: "`*` stands for any one label."
                  anyOf:
                    - maxItems: 64
                      type: array
                      items:
                        type: string
                        minLength: 1
                        pattern: ^[^.]*$
                    - type: "null"
                suffix:
                  description: "`*` stands for any one label."
                  anyOf:
                    - maxItems: 64
                      type: array
                      items:
                        type: string
                        minLength: 1
                        pattern: ^[^.]*$
                    - type: "null"
                max_depth:
                  description: Cuts each namespace to this many labels.
                  anyOf:
                    - type: integer
                      minimum: 1
                      maximum: 2147483647
                    - type: "null"
                limit:
                  description: 100 by default.
                  anyOf:
                    - type: integer
                      minimum: 1
                      maximum: 1000
                    - type: "null"
                offset:
                  anyOf:
                    - type: integer
                      minimum: 0
                    - type: "null"
              additionalProperties: false
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: false
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  namespaces:
                    type: array
                    items:
                      type: array
                      items:
                        type: string
                required:
                  - namespaces
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /.well-known/oauth-protected-resource/mcp:
    get:
      operationId: mcp_getResourceMetadata
      summary: Say which identity providers issue credentials for /mcp
      tags:
        - MCP
      description: Needs no credential.
      security: []
      x-access: public
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  resource:
                    type: string
                  resource_name:
                    type: string
                  authorization_servers:
                    type: array
                    items:
                      type: string
                  bearer_methods_supported:
                    type: array
                    items:
                      type: string
                required:
                  - resource
                  - resource_name
                  - bearer_methods_supported
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /.well-known/oauth-protected-resource:
    get:
      operationId: mcp_getRootResourceMetadata
      summary: Say which identity providers issue credentials for /mcp
      tags:
        - MCP
      description: Needs no credential.
      security: []
      x-access: public
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  resource:
                    type: string
                  resource_name:
                    type: string
                  authorization_servers:
                    type: array
                    items:
                      type: string
                  bearer_methods_supported:
                    type: array
                    items:
                      type: string
                required:
                  - resource
                  - resource_name
                  - bearer_methods_supported
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /mcp:
    post:
      operationId: mcp_send
      summary: Send an MCP message. Each agent is a tool.
      tags:
        - MCP
      description: Needs an API key or an end user's token with the scope `run`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                jsonrpc:
                  type: string
                  enum:
                    - "2.0"
                id:
                  description: A notification has none.
                  anyOf:
                    - type: string
                      maxLength: 256
                    - type: number
                method:
                  type: string
                  maxLength: 256
                params:
                  default: {}
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
              required:
                - jsonrpc
                - method
              additionalProperties: {}
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: query
          name: user_id
          required: false
          description: With a key, the user whose chat it is. The key's scope `approve` does not apply.
        - schema:
            default: 45
            type: integer
            minimum: 1
            maximum: 3600
          in: query
          name: wait_seconds
          required: false
          description: How long a call waits before it answers that the agent is still working.
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: header
          name: idempotency-key
          required: false
          description: For 24 hours the same key and body return what the first request made.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
        tokens: true
      responses:
        "200":
          description: A JSON-RPC response, or a stream of JSON-RPC messages.
          content:
            application/json:
              schema:
                type: object
                propertyNames:
                  type: string
                additionalProperties: {}
            text/event-stream:
              schema:
                type: object
                propertyNames:
                  type: string
                additionalProperties: {}
        "202":
          description: The notification is taken.
        "400":
          description: A JSON-RPC error, or a refusal that is not about the message.
          content:
            application/json:
              schema:
                type: object
                propertyNames:
                  type: string
                additionalProperties: {}
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: A JSON-RPC error, or a refusal that is not about the message.
          content:
            application/json:
              schema:
                type: object
                propertyNames:
                  type: string
                additionalProperties: {}
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: mcp_reconnect
      summary: Go on with a tool call whose stream broke
      tags:
        - MCP
      description: Needs an API key or an end user's token with the scope `read`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: query
          name: user_id
          required: false
          description: With a key, the user whose chat it is. The key's scope `approve` does not apply.
        - schema:
            default: 45
            type: integer
            minimum: 1
            maximum: 3600
          in: query
          name: wait_seconds
          required: false
          description: How long a call waits before it answers that the agent is still working.
        - schema:
            type: string
          in: header
          name: last-event-id
          required: false
          description: Without it, the reply is 405.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: A JSON-RPC response, or a stream of JSON-RPC messages.
          content:
            application/json:
              schema:
                type: object
                propertyNames:
                  type: string
                additionalProperties: {}
            text/event-stream:
              schema:
                type: object
                propertyNames:
                  type: string
                additionalProperties: {}
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: mcp_endSession
      summary: Refuse to end a session, since none is kept
      tags:
        - MCP
      description: Needs an API key or an end user's token with the scope `read`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: query
          name: user_id
          required: false
          description: With a key, the user whose chat it is. The key's scope `approve` does not apply.
        - schema:
            default: 45
            type: integer
            minimum: 1
            maximum: 3600
          in: query
          name: wait_seconds
          required: false
          description: How long a call waits before it answers that the agent is still working.
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "405":
          description: There is no session.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /a2a/{agent}/.well-known/agent-card.json:
    get:
      operationId: a2a_getCard
      summary: Get an agent's card
      tags:
        - A2A
      description: Needs an API key or an end user's token with the scope `read`.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: query
          name: user_id
          required: false
          description: With a key, the user whose chat it is. The key's scope `approve` does not apply.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: agent
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - read
        tokens: true
      responses:
        "200":
          description: Default Response
          content:
            application/json:
              schema:
                type: object
                propertyNames:
                  type: string
                additionalProperties: {}
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /a2a/{agent}:
    post:
      operationId: a2a_send
      summary: Send an A2A request to an agent
      tags:
        - A2A
      description: Needs an API key or an end user's token with the scope `run`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                jsonrpc:
                  type: string
                  enum:
                    - "2.0"
                id:
                  description: A notification has none.
                  anyOf:
                    - type: string
                      maxLength: 256
                    - type: number
                method:
                  type: string
                  maxLength: 256
                params:
                  default: {}
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
              required:
                - jsonrpc
                - method
              additionalProperties: {}
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 256
          in: query
          name: user_id
          required: false
          description: With a key, the user whose chat it is. The key's scope `approve` does not apply.
        - schema:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          in: path
          name: agent
          required: true
      security:
        - bearer: []
        - apiKey: []
      x-access:
        scopes:
          - run
        tokens: true
      responses:
        "200":
          description: A JSON-RPC response, or a stream of JSON-RPC messages.
          content:
            application/json:
              schema:
                type: object
                propertyNames:
                  type: string
                additionalProperties: {}
            text/event-stream:
              schema:
                type: object
                propertyNames:
                  type: string
                additionalProperties: {}
        "400":
          description: A JSON-RPC error, or a refusal that is not about the message.
          content:
            application/json:
              schema:
                type: object
                propertyNames:
                  type: string
                additionalProperties: {}
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        default:
          description: A refusal or a failure. `detail` names the field or the cause.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
components:
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
      description: A tenant's API key, or an end user's token.
    apiKey:
      type: apiKey
      in: header
      name: x-api-key
      description: The same, in another header.
    queryToken:
      type: apiKey
      in: query
      name: token
      description: An end user's token, never a key.
    adminKey:
      type: http
      scheme: bearer
      description: The operator's DEEPHOST_ADMIN_KEY.
  schemas:
    Agent:
      type: object
      properties:
        name:
          type: string
        version:
          type: integer
          description: 0 for the built-in agent and the operator's graphs.
        description:
          type:
            - string
            - "null"
        source:
          type: string
          enum:
            - tenant
            - operator
            - built_in
        etag:
          type: string
          description: For `If-Match`. It changes with the version, and with its text.
        spec:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
          description:
            An `AgentSpec`, as it was saved, with a mark for each credential. Of an operator's agent, only its
            `description`.
        text:
          description: The YAML that it was saved as, with its comments and the same marks. Null if it was saved as JSON.
          type:
            - string
            - "null"
        warnings:
          description: "Of a save: the OpenAPI operations that are no tools, and why."
          type: array
          items:
            type: string
        effective:
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: object
            properties:
              tools:
                type: array
                items:
                  type: string
                description: By name. `tracker_*` stands for all tools of the MCP server `tracker`.
              interrupt_on:
                type: object
                propertyNames:
                  type: string
                additionalProperties:
                  type: object
                  properties:
                    allowed_decisions:
                      type: array
                      items:
                        type: string
                        enum:
                          - approve
                          - edit
                          - reject
                          - respond
                    approver:
                      type: string
                      enum:
                        - tenant
                        - user
                    description:
                      type: string
                    expires_in_seconds:
                      type: number
                  required:
                    - allowed_decisions
                    - approver
              permissions:
                type: array
                items:
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                description: The main agent's rules, then a subagent's own.
              skills:
                type: array
                items:
                  type: string
              read_only:
                type: boolean
              warnings:
                type: array
                items:
                  type: string
                description: What is allowed but may not do what it seems to, such as a toothless gate.
            required:
              - tools
              - interrupt_on
              - permissions
              - skills
              - read_only
              - warnings
          description: What really applies, by agent and subagent name.
      required:
        - name
        - version
        - description
        - source
        - etag
        - spec
        - text
        - effective
    AgentSpecInput:
      type: object
      properties:
        description:
          description: What the agent is for, in one line. Lists show it, also to those who may not read the spec.
          type: string
          maxLength: 1024
          pattern: ^[^\r\n]*$
        model:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 512
              description: "`provider:model`, or `demo`."
            - type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 512
                  description: "`provider:model`, or `demo`."
                base_url:
                  type: string
                  maxLength: 2048
                  description: Where the provider's API is, if not at its usual address.
                api_key:
                  description: Usually a placeholder for one of the tenant's secrets.
                  type: string
                  minLength: 1
                  maxLength: 8192
                headers:
                  description: Sent with every request. Values may hold placeholders.
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties:
                    type: string
                temperature:
                  type: number
                  minimum: 0
                  maximum: 2
                top_p:
                  type: number
                  minimum: 0
                  maximum: 1
                max_tokens:
                  description: The most that one reply may have.
                  type: integer
                  exclusiveMinimum: 0
                max_input_tokens:
                  description: The context window. It decides when a thread is summarized.
                  type: integer
                  exclusiveMinimum: 0
                reasoning_effort:
                  type: string
                  enum:
                    - none
                    - minimal
                    - low
                    - medium
                    - high
                    - xhigh
                    - max
                thinking_budget:
                  description: Tokens to think with, for anthropic, bedrock and google.
                  type: integer
                  minimum: 0
                extra_body:
                  description: More fields for the request's body, in the provider's own terms.
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                use_responses_api:
                  description: For openai and azure_openai. Left out, the API that suits the model and the address is used.
                  type: boolean
                api_version:
                  description: For azure_openai.
                  type: string
                  pattern: ^[\w.-]{1,40}$
                region:
                  description: For bedrock.
                  type: string
                  pattern: ^[a-z]{2,4}(-[a-z]+){1,2}-\d{1,2}$
                aws_access_key_id:
                  description: For bedrock, in place of api_key.
                  type: string
                  minLength: 1
                  maxLength: 8192
                aws_secret_access_key:
                  type: string
                  minLength: 1
                  maxLength: 8192
                aws_session_token:
                  type: string
                  minLength: 1
                  maxLength: 8192
              required:
                - name
              additionalProperties: false
        system_prompt:
          type: string
        tools:
          maxItems: 1000
          type: array
          items:
            anyOf:
              - type: string
              - type: object
                properties:
                  name:
                    type: string
                    pattern: ^[A-Za-z0-9_][\w-]{0,63}$
                  description:
                    type: string
                    minLength: 1
                  input_schema:
                    type: object
                    propertyNames:
                      type: string
                    additionalProperties: {}
                  http:
                    type: object
                    properties:
                      url:
                        type: string
                        description: "`{name}` in its path takes that argument."
                      method:
                        description: By default POST. A GET, HEAD or DELETE has its arguments in the query, and any other in the body.
                        type: string
                        enum:
                          - GET
                          - HEAD
                          - POST
                          - PUT
                          - PATCH
                          - DELETE
                          - get
                          - head
                          - post
                          - put
                          - patch
                          - delete
                      query:
                        description: A value is `{name}` for that argument, or text with placeholders. A list names arguments.
                        anyOf:
                          - type: object
                            propertyNames:
                              type: string
                            additionalProperties:
                              type:
                                - string
                                - number
                                - boolean
                          - type: array
                            items:
                              type: string
                      headers:
                        type: object
                        propertyNames:
                          type: string
                        additionalProperties:
                          type: string
                      timeout_seconds:
                        description: How long one call may take. Default 120.
                        type: number
                        exclusiveMinimum: 0
                        maximum: 3600
                      callback:
                        description: The service may answer 202, and later POST the result to `x-callback-url`. By default it has a week.
                        anyOf:
                          - type: boolean
                          - type: object
                            properties:
                              expires_in_seconds:
                                type: number
                                exclusiveMinimum: 0
                                maximum: 7776000
                            required:
                              - expires_in_seconds
                            additionalProperties: false
                    required:
                      - url
                    additionalProperties: false
                  idempotent:
                    description: Whether a call cut off by a crash may run again. A GET may.
                    type: boolean
                  client:
                    description: The caller answers this tool, through an interrupt.
                    type: boolean
                required:
                  - name
                  - description
                additionalProperties: false
        mcp_servers:
          anyOf:
            - type: object
              propertyNames:
                type: string
                pattern: ^[A-Za-z0-9_][\w-]{0,63}$
              additionalProperties:
                anyOf:
                  - type: boolean
                    const: true
                  - type: object
                    properties:
                      transport:
                        description: With `http`, the default, a server that speaks only `sse` works too.
                        type: string
                        enum:
                          - http
                          - sse
                      url:
                        type: string
                        description: May hold `${secret.NAME}` in its path or query, or be one such secret.
                      headers:
                        type: object
                        propertyNames:
                          type: string
                        additionalProperties:
                          type: string
                      auth:
                        description: Each user signs in, as the server's own metadata says.
                        type: object
                        properties:
                          oauth:
                            type: object
                            properties:
                              return_url:
                                type: string
                                maxLength: 2048
                                description: The page of your product that gets `?connection_code=…` after the sign-in.
                              scopes:
                                description: By default, those that the server asks for.
                                maxItems: 100
                                type: array
                                items:
                                  type: string
                                  pattern: ^[!#-[\]-~]{1,512}$
                              expires_in_seconds:
                                description: How long a run waits for its user to connect. By default a day.
                                type: number
                                exclusiveMinimum: 0
                                maximum: 2592000
                            required:
                              - return_url
                            additionalProperties: false
                        required:
                          - oauth
                        additionalProperties: false
                      timeout_seconds:
                        description: How long one tool call may take. Default 120.
                        type: number
                        exclusiveMinimum: 0
                        maximum: 3600
                      idempotent:
                        description: The tools that may run again when a crash cut them off. True means all.
                        anyOf:
                          - type: boolean
                          - type: array
                            items:
                              type: string
                    required:
                      - url
                    additionalProperties: false
            - maxItems: 50
              type: array
              items:
                type: string
                pattern: ^[A-Za-z0-9_][\w-]{0,63}$
        openapi:
          type: object
          propertyNames:
            type: string
            pattern: ^[A-Za-z0-9_][\w-]{0,63}$
          additionalProperties:
            type: object
            properties:
              url:
                description: Where the document is. It is read when the spec is saved.
                type: string
              document:
                anyOf:
                  - type: object
                    propertyNames:
                      type: string
                    additionalProperties: {}
                  - type: string
              base_url:
                description: By default, the document's first server.
                type: string
              headers:
                type: object
                propertyNames:
                  type: string
                additionalProperties:
                  type: string
              query:
                description: Parameters of every request, such as a key.
                type: object
                propertyNames:
                  type: string
                additionalProperties:
                  type: string
              timeout_seconds:
                description: How long one call may take. Default 120.
                type: number
                exclusiveMinimum: 0
                maximum: 3600
              operations:
                description: The only ones to take, by `operationId`.
                minItems: 1
                type: array
                items:
                  type: string
              digest:
                description: Set by the server. It changes when the tools do.
                type: string
                maxLength: 64
            additionalProperties: false
          description: Each operation is a tool named `<name>_<operationId>`.
        tool_search:
          anyOf:
            - type: boolean
            - type: string
              const: auto
        interrupt_on:
          type: object
          propertyNames:
            type: string
          additionalProperties:
            anyOf:
              - type: boolean
              - type: object
                properties:
                  allowed_decisions:
                    minItems: 1
                    type: array
                    items:
                      type: string
                      enum:
                        - approve
                        - edit
                        - reject
                        - respond
                  description:
                    type: string
                  expires_in_seconds:
                    type: number
                    exclusiveMinimum: 0
                    maximum: 31536000
                  approver:
                    type: string
                    enum:
                      - tenant
                      - user
                additionalProperties: false
        permissions:
          type: array
          items:
            type: object
            properties:
              operations:
                minItems: 1
                type: array
                items:
                  type: string
                  enum:
                    - read
                    - write
              paths:
                minItems: 1
                type: array
                items:
                  type: string
                  format: starts_with
                  pattern: ^\/.*
                description: Globs. A path without wildcards covers all below it too.
              mode:
                type: string
                enum:
                  - allow
                  - deny
            required:
              - operations
              - paths
              - mode
            additionalProperties: false
        skills:
          maxItems: 100
          type: array
          items:
            type: string
            format: starts_with
            pattern: ^\/.*
        middleware:
          maxItems: 50
          type: array
          items:
            type: object
            properties:
              name:
                type: string
                description: tool_retry, model_fallback, tool_call_limit, pii, context_editing, or one of the operator's.
            required:
              - name
            additionalProperties: {}
        response_format:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
        subagents:
          maxItems: 100
          type: array
          items:
            anyOf:
              - type: string
              - type: object
                properties:
                  name:
                    type: string
                    pattern: ^[A-Za-z0-9_][\w-]{0,63}$
                  description:
                    type: string
                    minLength: 1
                  model:
                    anyOf:
                      - type: string
                        minLength: 1
                        maxLength: 512
                        description: "`provider:model`, or `demo`."
                      - type: object
                        properties:
                          name:
                            type: string
                            minLength: 1
                            maxLength: 512
                            description: "`provider:model`, or `demo`."
                          base_url:
                            type: string
                            maxLength: 2048
                            description: Where the provider's API is, if not at its usual address.
                          api_key:
                            description: Usually a placeholder for one of the tenant's secrets.
                            type: string
                            minLength: 1
                            maxLength: 8192
                          headers:
                            description: Sent with every request. Values may hold placeholders.
                            type: object
                            propertyNames:
                              type: string
                            additionalProperties:
                              type: string
                          temperature:
                            type: number
                            minimum: 0
                            maximum: 2
                          top_p:
                            type: number
                            minimum: 0
                            maximum: 1
                          max_tokens:
                            description: The most that one reply may have.
                            type: integer
                            exclusiveMinimum: 0
                          max_input_tokens:
                            description: The context window. It decides when a thread is summarized.
                            type: integer
                            exclusiveMinimum: 0
                          reasoning_effort:
                            type: string
                            enum:
                              - none
                              - minimal
                              - low
                              - medium
                              - high
                              - xhigh
                              - max
                          thinking_budget:
                            description: Tokens to think with, for anthropic, bedrock and google.
                            type: integer
                            minimum: 0
                          extra_body:
                            description: More fields for the request's body, in the provider's own terms.
                            type: object
                            propertyNames:
                              type: string
                            additionalProperties: {}
                          use_responses_api:
                            description: For openai and azure_openai. Left out, the API that suits the model and the address is used.
                            type: boolean
                          api_version:
                            description: For azure_openai.
                            type: string
                            pattern: ^[\w.-]{1,40}$
                          region:
                            description: For bedrock.
                            type: string
                            pattern: ^[a-z]{2,4}(-[a-z]+){1,2}-\d{1,2}$
                          aws_access_key_id:
                            description: For bedrock, in place of api_key.
                            type: string
                            minLength: 1
                            maxLength: 8192
                          aws_secret_access_key:
                            type: string
                            minLength: 1
                            maxLength: 8192
                          aws_session_token:
                            type: string
                            minLength: 1
                            maxLength: 8192
                        required:
                          - name
                        additionalProperties: false
                  system_prompt:
                    type: string
                  tools:
                    maxItems: 1000
                    type: array
                    items:
                      anyOf:
                        - type: string
                        - type: object
                          properties:
                            name:
                              type: string
                              pattern: ^[A-Za-z0-9_][\w-]{0,63}$
                            description:
                              type: string
                              minLength: 1
                            input_schema:
                              type: object
                              propertyNames:
                                type: string
                              additionalProperties: {}
                            http:
                              type: object
                              properties:
                                url:
                                  type: string
                                  description: "`{name}` in its path takes that argument."
                                method:
                                  description: By default POST. A GET, HEAD or DELETE has its arguments in the query, and any other in the body.
                                  type: string
                                  enum:
                                    - GET
                                    - HEAD
                                    - POST
                                    - PUT
                                    - PATCH
                                    - DELETE
                                    - get
                                    - head
                                    - post
                                    - put
                                    - patch
                                    - delete
                                query:
                                  description: A value is `{name}` for that argument, or text with placeholders. A list names arguments.
                                  anyOf:
                                    - type: object
                                      propertyNames:
                                        type: string
                                      additionalProperties:
                                        type:
                                          - string
                                          - number
                                          - boolean
                                    - type: array
                                      items:
                                        type: string
                                headers:
                                  type: object
                                  propertyNames:
                                    type: string
                                  additionalProperties:
                                    type: string
                                timeout_seconds:
                                  description: How long one call may take. Default 120.
                                  type: number
                                  exclusiveMinimum: 0
                                  maximum: 3600
                                callback:
                                  description: The service may answer 202, and later POST the result to `x-callback-url`. By default it has a week.
                                  anyOf:
                                    - type: boolean
                                    - type: object
                                      properties:
                                        expires_in_seconds:
                                          type: number
                                          exclusiveMinimum: 0
                                          maximum: 7776000
                                      required:
                                        - expires_in_seconds
                                      additionalProperties: false
                              required:
                                - url
                              additionalProperties: false
                            idempotent:
                              description: Whether a call cut off by a crash may run again. A GET may.
                              type: boolean
                            client:
                              description: The caller answers this tool, through an interrupt.
                              type: boolean
                          required:
                            - name
                            - description
                          additionalProperties: false
                  mcp_servers:
                    anyOf:
                      - type: object
                        propertyNames:
                          type: string
                          pattern: ^[A-Za-z0-9_][\w-]{0,63}$
                        additionalProperties:
                          anyOf:
                            - type: boolean
                              const: true
                            - type: object
                              properties:
                                transport:
                                  description: With `http`, the default, a server that speaks only `sse` works too.
                                  type: string
                                  enum:
                                    - http
                                    - sse
                                url:
                                  type: string
                                  description: May hold `${secret.NAME}` in its path or query, or be one such secret.
                                headers:
                                  type: object
                                  propertyNames:
                                    type: string
                                  additionalProperties:
                                    type: string
                                auth:
                                  description: Each user signs in, as the server's own metadata says.
                                  type: object
                                  properties:
                                    oauth:
                                      type: object
                                      properties:
                                        return_url:
                                          type: string
                                          maxLength: 2048
                                          description: The page of your product that gets `?connection_code=…` after the sign-in.
                                        scopes:
                                          description: By default, those that the server asks for.
                                          maxItems: 100
                                          type: array
                                          items:
                                            type: string
                                            pattern: ^[!#-[\]-~]{1,512}$
                                        expires_in_seconds:
                                          description: How long a run waits for its user to connect. By default a day.
                                          type: number
                                          exclusiveMinimum: 0
                                          maximum: 2592000
                                      required:
                                        - return_url
                                      additionalProperties: false
                                  required:
                                    - oauth
                                  additionalProperties: false
                                timeout_seconds:
                                  description: How long one tool call may take. Default 120.
                                  type: number
                                  exclusiveMinimum: 0
                                  maximum: 3600
                                idempotent:
                                  description: The tools that may run again when a crash cut them off. True means all.
                                  anyOf:
                                    - type: boolean
                                    - type: array
                                      items:
                                        type: string
                              required:
                                - url
                              additionalProperties: false
                      - maxItems: 50
                        type: array
                        items:
                          type: string
                          pattern: ^[A-Za-z0-9_][\w-]{0,63}$
                  openapi:
                    type: object
                    propertyNames:
                      type: string
                      pattern: ^[A-Za-z0-9_][\w-]{0,63}$
                    additionalProperties:
                      type: object
                      properties:
                        url:
                          description: Where the document is. It is read when the spec is saved.
                          type: string
                        document:
                          anyOf:
                            - type: object
                              propertyNames:
                                type: string
                              additionalProperties: {}
                            - type: string
                        base_url:
                          description: By default, the document's first server.
                          type: string
                        headers:
                          type: object
                          propertyNames:
                            type: string
                          additionalProperties:
                            type: string
                        query:
                          description: Parameters of every request, such as a key.
                          type: object
                          propertyNames:
                            type: string
                          additionalProperties:
                            type: string
                        timeout_seconds:
                          description: How long one call may take. Default 120.
                          type: number
                          exclusiveMinimum: 0
                          maximum: 3600
                        operations:
                          description: The only ones to take, by `operationId`.
                          minItems: 1
                          type: array
                          items:
                            type: string
                        digest:
                          description: Set by the server. It changes when the tools do.
                          type: string
                          maxLength: 64
                      additionalProperties: false
                    description: Each operation is a tool named `<name>_<operationId>`.
                  tool_search:
                    anyOf:
                      - type: boolean
                      - type: string
                        const: auto
                  interrupt_on:
                    type: object
                    propertyNames:
                      type: string
                    additionalProperties:
                      anyOf:
                        - type: boolean
                        - type: object
                          properties:
                            allowed_decisions:
                              minItems: 1
                              type: array
                              items:
                                type: string
                                enum:
                                  - approve
                                  - edit
                                  - reject
                                  - respond
                            description:
                              type: string
                            expires_in_seconds:
                              type: number
                              exclusiveMinimum: 0
                              maximum: 31536000
                            approver:
                              type: string
                              enum:
                                - tenant
                                - user
                          additionalProperties: false
                  permissions:
                    type: array
                    items:
                      type: object
                      properties:
                        operations:
                          minItems: 1
                          type: array
                          items:
                            type: string
                            enum:
                              - read
                              - write
                        paths:
                          minItems: 1
                          type: array
                          items:
                            type: string
                            format: starts_with
                            pattern: ^\/.*
                          description: Globs. A path without wildcards covers all below it too.
                        mode:
                          type: string
                          enum:
                            - allow
                            - deny
                      required:
                        - operations
                        - paths
                        - mode
                      additionalProperties: false
                  skills:
                    maxItems: 100
                    type: array
                    items:
                      type: string
                      format: starts_with
                      pattern: ^\/.*
                  middleware:
                    maxItems: 50
                    type: array
                    items:
                      type: object
                      properties:
                        name:
                          type: string
                          description: tool_retry, model_fallback, tool_call_limit, pii, context_editing, or one of the operator's.
                      required:
                        - name
                      additionalProperties: {}
                  response_format:
                    type: object
                    propertyNames:
                      type: string
                    additionalProperties: {}
                  read_only:
                    type: boolean
                  mode:
                    description: An async subagent works in a child thread, in the background.
                    type: string
                    enum:
                      - sync
                      - async
                required:
                  - name
                  - description
                additionalProperties: false
        mounts:
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: object
            properties:
              scope:
                type: string
                enum:
                  - thread
                  - user
                  - agent
                  - tenant
                  - operator
              read_only:
                type: boolean
              visible_to_users:
                description: Whether end users' tokens may list and download a tenant or agent folder. Default false.
                type: boolean
            required:
              - scope
            additionalProperties: false
          description: By folder. Tenant and agent folders are read-only unless they say otherwise.
        files:
          type: object
          propertyNames:
            type: string
          additionalProperties:
            anyOf:
              - type: string
              - type: object
                properties:
                  base64:
                    type: string
                    format: base64
                    contentEncoding: base64
                    pattern: ^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$
                required:
                  - base64
                additionalProperties: false
          description: Read-only files by path, which are versioned with the spec and lie over the tree.
        search:
          type: object
          properties:
            paths:
              minItems: 1
              maxItems: 32
              type: array
              items:
                type: string
                format: starts_with
                pattern: ^\/.*
              description: The folders and files to search.
            embeddings:
              anyOf:
                - type: string
                  minLength: 1
                  maxLength: 512
                  description: "`provider:model`."
                - type: object
                  properties:
                    base_url:
                      type: string
                      maxLength: 2048
                      description: Where the provider's API is, if not at its usual address.
                    api_key:
                      description: Usually a placeholder for one of the tenant's secrets.
                      type: string
                      minLength: 1
                      maxLength: 8192
                    headers:
                      description: Sent with every request. Values may hold placeholders.
                      type: object
                      propertyNames:
                        type: string
                      additionalProperties:
                        type: string
                    extra_body:
                      description: More fields for the request's body, in the provider's own terms.
                      type: object
                      propertyNames:
                        type: string
                      additionalProperties: {}
                    api_version:
                      description: For azure_openai.
                      type: string
                      pattern: ^[\w.-]{1,40}$
                    region:
                      description: For bedrock.
                      type: string
                      pattern: ^[a-z]{2,4}(-[a-z]+){1,2}-\d{1,2}$
                    aws_access_key_id:
                      description: For bedrock, in place of api_key.
                      type: string
                      minLength: 1
                      maxLength: 8192
                    aws_secret_access_key:
                      type: string
                      minLength: 1
                      maxLength: 8192
                    aws_session_token:
                      type: string
                      minLength: 1
                      maxLength: 8192
                    name:
                      type: string
                      minLength: 1
                      maxLength: 512
                      description: "`provider:model`."
                    dimensions:
                      description: For a model that can give shorter vectors.
                      type: integer
                      minimum: 1
                      maximum: 8192
                    query_prefix:
                      description: Put before each query, for a model that was trained so.
                      type: string
                      maxLength: 1000
                    document_prefix:
                      description: Put before each passage.
                      type: string
                      maxLength: 1000
                  required:
                    - name
                  additionalProperties: false
          required:
            - paths
          additionalProperties: false
          description: Adds the tool `search_files`, which ranks passages by words, and with `embeddings` by meaning too.
        variables:
          description: The names of `${var.NAME}`. The operator sets their values for each tenant.
          type: object
          propertyNames:
            type: string
            pattern: ^[A-Za-z][\w-]{0,63}$
          additionalProperties:
            anyOf:
              - type: object
                properties:
                  description:
                    type: string
                  default:
                    anyOf:
                      - type: string
                        maxLength: 16384
                      - type: number
                      - type: boolean
                additionalProperties: false
              - type: "null"
        memory:
          maxItems: 100
          type: array
          items:
            type: string
            format: starts_with
            pattern: ^\/.*
        todos:
          type: boolean
        schedules:
          description: Tools by which the agent schedules follow-ups in its thread. By default a user may have 5.
          anyOf:
            - type: boolean
            - type: object
              properties:
                max:
                  type: integer
                  minimum: 1
                  maximum: 100
              required:
                - max
              additionalProperties: false
        context_schema:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
        client_context:
          type: array
          items:
            type: string
        limits:
          type: object
          properties:
            max_model_calls:
              type: integer
              minimum: 1
            max_seconds:
              type: number
              exclusiveMinimum: 0
              maximum: 86000
          additionalProperties: false
        sandbox:
          oneOf:
            - type: object
              properties:
                provider:
                  type: string
                  const: virtual
                timeout_seconds:
                  description: For one command. The default is 120.
                  type: number
                  exclusiveMinimum: 0
                  maximum: 3600
                network:
                  description: Whether there is `curl`, which passes the outbound guard.
                  type: boolean
              required:
                - provider
              additionalProperties: false
            - type: object
              properties:
                provider:
                  type: string
                  const: bubblewrap
                timeout_seconds:
                  description: For one command. The default is 120.
                  type: number
                  exclusiveMinimum: 0
                  maximum: 3600
                network:
                  type: boolean
              required:
                - provider
              additionalProperties: false
            - type: object
              properties:
                provider:
                  type: string
                  const: daytona
                credentials:
                  type: object
                  properties:
                    api_key:
                      type: string
                      minLength: 1
                      maxLength: 8192
                  required:
                    - api_key
                  additionalProperties: false
                  description: They open the provider and never enter the sandbox. Values may hold placeholders.
                timeout_seconds:
                  description: For one command. The default is 120.
                  type: number
                  exclusiveMinimum: 0
                  maximum: 3600
                idle_seconds:
                  description: How long an unused sandbox is kept. The default is 600.
                  type: integer
                  minimum: 60
                  maximum: 14400
                network:
                  description: Whether commands may use the network. The default is false.
                  type: boolean
                base_url:
                  type: string
                  maxLength: 2048
                  description: Where the provider's API is, if not at its usual address.
                snapshot:
                  type: string
                  pattern: ^[\w./:@-]{1,256}$
                region:
                  type: string
                  pattern: ^[\w./:@-]{1,256}$
              required:
                - provider
                - credentials
              additionalProperties: false
            - type: object
              properties:
                provider:
                  type: string
                  const: modal
                credentials:
                  type: object
                  properties:
                    token_id:
                      type: string
                      minLength: 1
                      maxLength: 8192
                    token_secret:
                      type: string
                      minLength: 1
                      maxLength: 8192
                  required:
                    - token_id
                    - token_secret
                  additionalProperties: false
                  description: They open the provider and never enter the sandbox. Values may hold placeholders.
                timeout_seconds:
                  description: For one command. The default is 120.
                  type: number
                  exclusiveMinimum: 0
                  maximum: 3600
                idle_seconds:
                  description: How long an unused sandbox is kept. The default is 600.
                  type: integer
                  minimum: 60
                  maximum: 14400
                network:
                  description: Whether commands may use the network. The default is false.
                  type: boolean
                image:
                  description: A public registry image. The default is python:3.13-slim.
                  type: string
                  pattern: ^[\w./:@-]{1,256}$
                environment:
                  type: string
                  pattern: ^[\w./:@-]{1,256}$
              required:
                - provider
                - credentials
              additionalProperties: false
            - type: object
              properties:
                provider:
                  type: string
                  const: runloop
                credentials:
                  type: object
                  properties:
                    api_key:
                      type: string
                      minLength: 1
                      maxLength: 8192
                  required:
                    - api_key
                  additionalProperties: false
                  description: They open the provider and never enter the sandbox. Values may hold placeholders.
                timeout_seconds:
                  description: For one command. The default is 120.
                  type: number
                  exclusiveMinimum: 0
                  maximum: 3600
                idle_seconds:
                  description: How long an unused sandbox is kept. The default is 600.
                  type: integer
                  minimum: 60
                  maximum: 14400
                network:
                  description: Whether commands may use the network. The default is false.
                  type: boolean
                base_url:
                  type: string
                  maxLength: 2048
                  description: Where the provider's API is, if not at its usual address.
                blueprint:
                  type: string
                  pattern: ^[\w./:@-]{1,256}$
              required:
                - provider
                - credentials
              additionalProperties: false
            - type: object
              properties:
                provider:
                  type: string
                  const: agentcore
                credentials:
                  type: object
                  properties:
                    aws_access_key_id:
                      type: string
                      minLength: 1
                      maxLength: 8192
                    aws_secret_access_key:
                      type: string
                      minLength: 1
                      maxLength: 8192
                    aws_session_token:
                      type: string
                      minLength: 1
                      maxLength: 8192
                  required:
                    - aws_access_key_id
                    - aws_secret_access_key
                  additionalProperties: false
                  description: They open the provider and never enter the sandbox. Values may hold placeholders.
                timeout_seconds:
                  description: For one command. The default is 120.
                  type: number
                  exclusiveMinimum: 0
                  maximum: 3600
                idle_seconds:
                  description: How long an unused sandbox is kept. The default is 600.
                  type: integer
                  minimum: 60
                  maximum: 14400
                network:
                  description: Whether commands may use the network. The default is false.
                  type: boolean
                base_url:
                  type: string
                  maxLength: 2048
                  description: Where the provider's API is, if not at its usual address.
                region:
                  type: string
                  pattern: ^[a-z]{2,4}(-[a-z]+){1,2}-\d{1,2}$
                interpreter:
                  description: "The id of a custom code interpreter. It goes with network: true."
                  type: string
                  pattern: ^[\w./:@-]{1,256}$
              required:
                - provider
                - credentials
              additionalProperties: false
        planning:
          anyOf:
            - type: boolean
            - type: object
              properties:
                critic:
                  anyOf:
                    - type: boolean
                    - type: object
                      properties:
                        max_attempts:
                          description: How often a task may run until it passes. Default 3.
                          type: integer
                          minimum: 1
                          maximum: 10
                        model:
                          anyOf:
                            - type: string
                              minLength: 1
                              maxLength: 512
                              description: "`provider:model`, or `demo`."
                            - type: object
                              properties:
                                name:
                                  type: string
                                  minLength: 1
                                  maxLength: 512
                                  description: "`provider:model`, or `demo`."
                                base_url:
                                  type: string
                                  maxLength: 2048
                                  description: Where the provider's API is, if not at its usual address.
                                api_key:
                                  description: Usually a placeholder for one of the tenant's secrets.
                                  type: string
                                  minLength: 1
                                  maxLength: 8192
                                headers:
                                  description: Sent with every request. Values may hold placeholders.
                                  type: object
                                  propertyNames:
                                    type: string
                                  additionalProperties:
                                    type: string
                                temperature:
                                  type: number
                                  minimum: 0
                                  maximum: 2
                                top_p:
                                  type: number
                                  minimum: 0
                                  maximum: 1
                                max_tokens:
                                  description: The most that one reply may have.
                                  type: integer
                                  exclusiveMinimum: 0
                                max_input_tokens:
                                  description: The context window. It decides when a thread is summarized.
                                  type: integer
                                  exclusiveMinimum: 0
                                reasoning_effort:
                                  type: string
                                  enum:
                                    - none
                                    - minimal
                                    - low
                                    - medium
                                    - high
                                    - xhigh
                                    - max
                                thinking_budget:
                                  description: Tokens to think with, for anthropic, bedrock and google.
                                  type: integer
                                  minimum: 0
                                extra_body:
                                  description: More fields for the request's body, in the provider's own terms.
                                  type: object
                                  propertyNames:
                                    type: string
                                  additionalProperties: {}
                                use_responses_api:
                                  description: For openai and azure_openai. Left out, the API that suits the model and the address is used.
                                  type: boolean
                                api_version:
                                  description: For azure_openai.
                                  type: string
                                  pattern: ^[\w.-]{1,40}$
                                region:
                                  description: For bedrock.
                                  type: string
                                  pattern: ^[a-z]{2,4}(-[a-z]+){1,2}-\d{1,2}$
                                aws_access_key_id:
                                  description: For bedrock, in place of api_key.
                                  type: string
                                  minLength: 1
                                  maxLength: 8192
                                aws_secret_access_key:
                                  type: string
                                  minLength: 1
                                  maxLength: 8192
                                aws_session_token:
                                  type: string
                                  minLength: 1
                                  maxLength: 8192
                              required:
                                - name
                              additionalProperties: false
                        instructions:
                          description: What the critic is to look for.
                          type: string
                      additionalProperties: false
                max_parallel:
                  description: Tasks that run at once. Default 4.
                  type: integer
                  minimum: 1
                  maximum: 32
              additionalProperties: false
      additionalProperties: false
    AgentState:
      type: object
      properties:
        values:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
          description: A spec's agent has `messages` and `todos`, and a graph has its own keys.
        next:
          type: array
          items:
            type: string
          description: The nodes that run next.
      required:
        - values
        - next
    Allowance:
      type: object
      properties:
        limits:
          $ref: "#/components/schemas/Limits"
        tokens_this_month:
          type: integer
          description: What counts against `monthly_tokens`.
        usd_this_month:
          type: number
          description: What counts against `monthly_usd`.
        stored_bytes:
          type: integer
          description: What counts against `storage_bytes`.
        user_stored_bytes:
          description: "With `user_id`: what counts against `per_user.storage_bytes`."
          type: integer
      required:
        - limits
        - tokens_this_month
        - usd_this_month
        - stored_bytes
    AuditEntry:
      type: object
      properties:
        at:
          type: string
          format: date-time
        actor:
          type: object
          properties:
            type:
              type: string
              enum:
                - key
                - user
                - admin
                - system
            id:
              description: A key's or a user's. Null for the others, and once the user is erased.
              type:
                - string
                - "null"
            name:
              description: The key's name when it acted, or the user's id.
              type:
                - string
                - "null"
          required:
            - type
            - id
            - name
        action:
          type: string
          description: Such as `agent.saved` or `interrupt.answered`.
        target:
          type: object
          properties:
            type:
              type: string
            id:
              type:
                - string
                - "null"
          required:
            - type
            - id
        details:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
      required:
        - at
        - actor
        - action
        - target
        - details
    CallMessage:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          description: "`human`, `ai` or `tool`, or `system` where a LangGraph client sent one."
        content:
          anyOf:
            - type: string
            - type: array
              items: {}
        tool_calls:
          type: array
          items:
            type: object
            properties:
              id:
                type: string
              name:
                type: string
              args: {}
            required:
              - id
              - name
              - args
        tool_call_id:
          type: string
        name:
          type: string
        status:
          type: string
          enum:
            - success
            - error
        stopped:
          description: The reply was cut short by a cancel.
          type: boolean
          const: true
        cut_by:
          description: The finish reason of a reply that `max_tokens` or a filter cut off.
          type: string
        task_report:
          description: The server wrote this human message, to say that an async task has ended. No caller can set it.
          type: object
          properties:
            task_id:
              type: string
            subagent:
              type: string
            status:
              type: string
          required:
            - task_id
            - subagent
            - status
        reasoning:
          type: string
        unavailable:
          description: "Why the content is empty: the operator's code wrote it, or it has been deleted, as by a rollback."
          type: string
          enum:
            - operator
            - deleted
      required:
        - id
        - type
        - content
    Case:
      type: object
      properties:
        dataset:
          type: string
        name:
          type: string
        description:
          type: string
          maxLength: 2000
        content:
          anyOf:
            - type: string
              minLength: 1
            - minItems: 1
              type: array
              items:
                type: object
                properties:
                  type:
                    type: string
                required:
                  - type
                additionalProperties: {}
        expect:
          default: {}
          $ref: "#/components/schemas/Expect"
        tool_results:
          description: By a tool's name, the result of all its calls.
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
        recorded_calls:
          description: Results by arguments. A call gets that of the recorded call which is most like it.
          maxItems: 1000
          type: array
          items:
            type: object
            properties:
              name:
                type: string
                minLength: 1
                maxLength: 256
              args:
                default: {}
                type: object
                propertyNames:
                  type: string
                additionalProperties: {}
              result: {}
              status:
                type: string
                enum:
                  - success
                  - error
            required:
              - name
              - args
              - result
        history:
          description: The conversation before `content`.
          maxItems: 5000
          type: array
          items:
            oneOf:
              - type: object
                properties:
                  type:
                    type: string
                    enum:
                      - human
                      - system
                  content:
                    anyOf:
                      - type: string
                      - type: array
                        items:
                          type: object
                          properties:
                            type:
                              type: string
                          required:
                            - type
                          additionalProperties: {}
                required:
                  - type
                  - content
              - type: object
                properties:
                  type:
                    type: string
                    const: ai
                  content:
                    default: ""
                    type: string
                  tool_calls:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: string
                        name:
                          type: string
                        args:
                          type: object
                          propertyNames:
                            type: string
                          additionalProperties: {}
                      required:
                        - id
                        - name
                        - args
                required:
                  - type
                  - content
              - type: object
                properties:
                  type:
                    type: string
                    const: tool
                  content:
                    anyOf:
                      - type: string
                      - type: array
                        items:
                          type: object
                          properties:
                            type:
                              type: string
                          required:
                            - type
                          additionalProperties: {}
                  tool_call_id:
                    type: string
                  name:
                    type: string
                  status:
                    type: string
                    enum:
                      - success
                      - error
                required:
                  - type
                  - content
                  - tool_call_id
        todos:
          type: array
          items:
            type: object
            properties:
              content:
                type: string
              status:
                type: string
                enum:
                  - pending
                  - in_progress
                  - completed
            required:
              - content
              - status
        files:
          description: The files at the start, by path. Null hides one of a shared folder.
          type: object
          propertyNames:
            type: string
          additionalProperties:
            anyOf:
              - type: string
              - type: object
                properties:
                  base64:
                    type: string
                    format: base64
                    contentEncoding: base64
                    pattern: ^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$
                required:
                  - base64
              - type: "null"
        user_id:
          description: The user whom the agent works for. Erasing them erases the case.
          type: string
          minLength: 1
          maxLength: 256
        date:
          description: The day that the agent is told. By default today.
          type: string
          format: date
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
        updated_at:
          type: string
          format: date-time
        etag:
          type: string
          description: For `If-Match`. It changes with each save.
        warnings:
          description: "After a PUT with `from_run`: what could not be copied."
          type: array
          items:
            type: string
      required:
        - dataset
        - name
        - content
        - expect
        - updated_at
        - etag
    CaseSummary:
      type: object
      properties:
        dataset:
          type: string
        name:
          type: string
        user_id:
          type:
            - string
            - "null"
        preview:
          type: string
          description: The start of its message.
        checks:
          type: array
          items:
            type: string
          description: The keys of its `expect`.
        updated_at:
          type: string
          format: date-time
      required:
        - dataset
        - name
        - user_id
        - preview
        - checks
        - updated_at
    Changes:
      type: object
      properties:
        lists:
          type: array
          items:
            type: string
            enum:
              - threads
              - interrupts
              - agents
              - skills
              - secrets
              - keys
              - oauth_apps
              - connections
              - identity_providers
              - tenants
          description: The lists that may have changed, and are worth reading again.
      required:
        - lists
    CommandReply:
      type: object
      properties:
        type:
          type: string
          const: reply
        id:
          description: Comes back in the reply.
          anyOf:
            - anyOf:
                - type: string
                  maxLength: 256
                - type: number
            - type: "null"
        ok:
          type: boolean
        data:
          anyOf:
            - $ref: "#/components/schemas/Run"
            - type: object
              properties:
                last_seq:
                  type: integer
                  description: Where to go on, as `after`. It also counts the events that a filter left out.
              required:
                - last_seq
        error:
          type: object
          properties:
            status:
              type: integer
            code:
              type: string
            title:
              type: string
            detail:
              type: string
            retry_after:
              description: Seconds, as in `Retry-After`.
              type: integer
          required:
            - status
            - code
            - title
            - detail
      required:
        - type
        - ok
    Connection:
      type: object
      properties:
        app:
          type: string
          description: An app's name, or an MCP server's.
        scopes:
          type: array
          items:
            type: string
          description: Those that the provider granted, or else those that were asked for.
        connected_at:
          type: string
          format: date-time
      required:
        - app
        - scopes
        - connected_at
    ConnectionLink:
      type: object
      properties:
        app:
          type: string
        url:
          type: string
          description: The user opens it in a browser.
        expires_at:
          type: string
          format: date-time
      required:
        - app
        - url
        - expires_at
    CreatedWebhook:
      type: object
      properties:
        webhook_id:
          type: string
          format: uuid
          pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
        url:
          type: string
        events:
          type: array
          items:
            type: string
            enum:
              - run.ended
              - interrupt.requested
              - budget.threshold
        created_at:
          type: string
          format: date-time
        secret:
          type: string
          description: Verifies deliveries by the Standard Webhooks scheme. It is shown only here.
      required:
        - webhook_id
        - url
        - events
        - created_at
        - secret
    Dataset:
      type: object
      properties:
        name:
          type: string
        cases:
          type: integer
        updated_at:
          type: string
          format: date-time
      required:
        - name
        - cases
        - updated_at
    Decision:
      type: object
      properties:
        type:
          type: string
          enum:
            - approve
            - edit
            - reject
            - respond
        args:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
        message:
          type: string
        value: {}
      required:
        - type
    Eval:
      type: object
      properties:
        eval_id:
          type: string
          format: uuid
          pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
        dataset:
          type:
            - string
            - "null"
        agent:
          type: string
        agent_version:
          anyOf:
            - type: integer
            - type: "null"
          description: Null for an unsaved spec.
        repeat:
          type: integer
        status:
          type: string
          enum:
            - running
            - done
            - cancelled
        error:
          anyOf:
            - type: object
              properties:
                code:
                  type: string
                detail:
                  type: string
              required:
                - code
                - detail
            - type: "null"
          description: Why it ended early. The cases that were left count as failed.
        total:
          type: integer
          description: Cases times `repeat`.
        passed:
          type: integer
        failed:
          type: integer
        cost_usd:
          type: number
          description: The judge's calls included.
        unpriced_calls:
          type: integer
          description: Model calls that have no price, and so are missing from the cost.
        created_at:
          type: string
          format: date-time
        ended_at:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
        results:
          type: array
          items:
            $ref: "#/components/schemas/EvalResult"
          description: Those that are finished, in order.
      required:
        - eval_id
        - dataset
        - agent
        - agent_version
        - repeat
        - status
        - error
        - total
        - passed
        - failed
        - cost_usd
        - unpriced_calls
        - created_at
        - ended_at
        - results
    EvalFailure:
      type: object
      properties:
        check:
          type: string
          description: A key of `expect`, or `run` if the case did not get as far as its checks.
        expected:
          type: string
        actual:
          type: string
      required:
        - check
        - expected
        - actual
    EvalResult:
      type: object
      properties:
        trial:
          type: integer
          description: Its number in the evaluation.
        case:
          type: string
        repetition:
          type: integer
        passed:
          type: boolean
        failures:
          type: array
          items:
            $ref: "#/components/schemas/EvalFailure"
        output:
          description: The answer, up to 4,000 characters of it.
          type:
            - string
            - "null"
        judge:
          anyOf:
            - type: object
              properties:
                model:
                  type: string
                  description: The model whose opinion this is.
                criterion:
                  type: string
                passed:
                  type: boolean
                reason:
                  type: string
              required:
                - model
                - criterion
                - passed
                - reason
            - type: "null"
        cost_usd:
          type: number
        thread_id:
          anyOf:
            - type: string
              format: uuid
              pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
            - type: "null"
          description: The thread that it ran in, for as long as that is kept.
        run_id:
          anyOf:
            - type: string
              format: uuid
              pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
            - type: "null"
      required:
        - trial
        - case
        - repetition
        - passed
        - failures
        - output
        - judge
        - cost_usd
        - thread_id
        - run_id
    EvalSummary:
      type: object
      properties:
        eval_id:
          type: string
          format: uuid
          pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
        dataset:
          type:
            - string
            - "null"
        agent:
          type: string
        agent_version:
          anyOf:
            - type: integer
            - type: "null"
          description: Null for an unsaved spec.
        repeat:
          type: integer
        status:
          type: string
          enum:
            - running
            - done
            - cancelled
        error:
          anyOf:
            - type: object
              properties:
                code:
                  type: string
                detail:
                  type: string
              required:
                - code
                - detail
            - type: "null"
          description: Why it ended early. The cases that were left count as failed.
        total:
          type: integer
          description: Cases times `repeat`.
        passed:
          type: integer
        failed:
          type: integer
        cost_usd:
          type: number
          description: The judge's calls included.
        unpriced_calls:
          type: integer
          description: Model calls that have no price, and so are missing from the cost.
        created_at:
          type: string
          format: date-time
        ended_at:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
      required:
        - eval_id
        - dataset
        - agent
        - agent_version
        - repeat
        - status
        - error
        - total
        - passed
        - failed
        - cost_usd
        - unpriced_calls
        - created_at
        - ended_at
    EvalTrace:
      type: object
      properties:
        messages:
          type: array
          items:
            $ref: "#/components/schemas/Message"
          description: The main agent's transcript, with the case's history.
        calls:
          type: array
          items:
            type: object
            properties:
              agent:
                type: string
                description: The agent or subagent that made it.
              name:
                type: string
              args: {}
              result: {}
              status:
                type: string
                enum:
                  - success
                  - error
            required:
              - agent
              - name
              - args
          description: The tool calls of all agents, in order.
        model_calls:
          type: array
          items:
            $ref: "#/components/schemas/ModelCall"
          description: Those of all agents and of the judge, in order.
      required:
        - messages
        - calls
        - model_calls
    Event:
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          enum:
            - run
            - messages
            - updates
            - checkpoint
            - tools
            - subagent
            - interrupt
            - custom
            - warning
            - feedback
            - title
        run_id:
          type: string
        turn_id:
          type: string
        ns:
          type: array
          items:
            type: string
          description: Empty for the main agent, and one segment for each level of subagent.
        agent:
          type: string
        at:
          type: string
          format: date-time
        data:
          description: The schema `EventData` has its shape for each `type`.
      required:
        - seq
        - type
        - run_id
        - turn_id
        - ns
        - agent
        - at
        - data
    EventData:
      type: object
      properties:
        run:
          oneOf:
            - type: object
              properties:
                event:
                  type: string
                  const: queued
                message:
                  description: The caller's message, if the run opens a turn.
                  $ref: "#/components/schemas/Message"
                messages:
                  description: The whole input, if it is more than one human message.
                  type: array
                  items:
                    type: object
                    properties:
                      id:
                        type: string
                      type:
                        type: string
                        description: "`human`, `ai` or `tool`, or `system` where a LangGraph client sent one."
                      content:
                        anyOf:
                          - type: string
                          - type: array
                            items: {}
                    required:
                      - id
                      - type
                replaces:
                  description: When the run starts, `message` takes the place of this one and of all after it.
                  type: string
              required:
                - event
            - type: object
              properties:
                event:
                  type: string
                  const: started
              required:
                - event
            - type: object
              properties:
                event:
                  type: string
                  const: retrying
                detail:
                  type: string
              required:
                - event
                - detail
            - type: object
              properties:
                status:
                  type: string
                  enum:
                    - pending
                    - running
                    - success
                    - interrupted
                    - cancelled
                    - error
                stop_reason:
                  anyOf:
                    - type: string
                      enum:
                        - completed
                        - reply_cut
                        - awaiting_input
                        - budget_exhausted
                        - cancelled
                        - failed
                        - limit_reached
                    - type: "null"
                output:
                  type:
                    - string
                    - "null"
                structured_response: {}
                error:
                  anyOf:
                    - type: object
                      properties:
                        code:
                          type: string
                        detail:
                          type: string
                      required:
                        - code
                        - detail
                    - type: "null"
                event:
                  type: string
                  const: ended
                usage:
                  type: object
                  properties:
                    input_tokens:
                      type: integer
                    cached_input_tokens:
                      type: integer
                      description: The part of `input_tokens` that the provider read from its cache.
                    cache_write_tokens:
                      type: integer
                      description: The part of `input_tokens` that the provider wrote to its cache.
                    output_tokens:
                      type: integer
                    model_calls:
                      type: integer
                    unpriced_calls:
                      type: integer
                      description: Calls for which no price was known, and so are missing from `cost_usd`.
                    cost_usd:
                      type: number
                  required:
                    - input_tokens
                    - output_tokens
                    - model_calls
                  description: An event that 0.1.0 wrote has only the required fields.
              required:
                - status
                - stop_reason
                - output
                - structured_response
                - error
                - event
                - usage
              description: The run's last event, but for `feedback` and `title`.
        messages:
          type: object
          properties:
            id:
              type: string
              description: The reply that this piece adds to.
            text:
              type: string
            reasoning:
              type: string
            node:
              description: In an operator's graph, the node that called the model.
              type: string
            tool_call_chunks:
              type: array
              items:
                type: object
                properties:
                  index:
                    type: integer
                  id:
                    type: string
                  name:
                    type: string
                  args:
                    type: string
            discarded:
              description: The reply is abandoned, with all its earlier pieces.
              type: boolean
              const: true
          required:
            - id
        updates:
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: object
            properties:
              messages:
                type: array
                items:
                  $ref: "#/components/schemas/Message"
              todos:
                type: array
                items:
                  type: object
                  properties:
                    content:
                      type: string
                    status:
                      type: string
                      enum:
                        - pending
                        - in_progress
                        - completed
                  required:
                    - content
                    - status
              plan:
                $ref: "#/components/schemas/Plan"
              values:
                type: object
                propertyNames:
                  type: string
                additionalProperties: {}
          description: What a step added, by its node. `plan` has only changed tasks, and `values` a graph's keys.
        checkpoint:
          type: object
          properties:
            checkpoint_id:
              type: string
            source:
              type: string
              description: "LangGraph's: `input`, `loop`, `update` or `fork`. Or `resume`, for where a run goes on."
          required:
            - checkpoint_id
            - source
          description: The state was saved. A spec's agent logs this only for the LangGraph stream modes that need it.
        tools:
          oneOf:
            - type: object
              properties:
                event:
                  type: string
                  const: started
                tool_call_id:
                  type: string
                name:
                  type: string
                args: {}
              required:
                - event
                - tool_call_id
                - name
                - args
            - type: object
              properties:
                event:
                  type: string
                  enum:
                    - finished
                    - failed
                tool_call_id:
                  type: string
                name:
                  type: string
                result:
                  anyOf:
                    - type: string
                    - type: array
                      items: {}
                cut_off:
                  description: It failed because its turn ended first.
                  type: boolean
                  const: true
              required:
                - event
                - tool_call_id
                - name
        subagent:
          type: object
          properties:
            event:
              type: string
              enum:
                - started
                - finished
                - failed
            tool_call_id:
              type: string
            name:
              type: string
            task_id:
              description: The task of a plan that it works on.
              type: string
          required:
            - event
            - tool_call_id
            - name
        interrupt:
          type: object
          properties:
            event:
              type: string
              enum:
                - requested
                - answered
                - withdrawn
                - expired
            interrupt:
              $ref: "#/components/schemas/Interrupt"
          required:
            - event
            - interrupt
        custom:
          description: Whatever a tool gave to its stream writer.
        warning:
          type: object
          properties:
            code:
              type: string
            detail:
              type: string
          required:
            - code
            - detail
        feedback:
          type: object
          properties:
            feedback:
              anyOf:
                - $ref: "#/components/schemas/Feedback"
                - type: "null"
          required:
            - feedback
          description: The run was rated, or with null that was taken back.
        title:
          type: object
          properties:
            title:
              type:
                - string
                - "null"
          required:
            - title
          description: The thread was renamed. The event names its newest run.
      required:
        - run
        - messages
        - updates
        - checkpoint
        - tools
        - subagent
        - interrupt
        - custom
        - warning
        - feedback
        - title
      description: Each property is the `data` of the events whose `type` is its name.
    Expect:
      type: object
      properties:
        contains:
          description: Text that the answer must have.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 10000
            - maxItems: 100
              type: array
              items:
                type: string
                minLength: 1
                maxLength: 10000
        not_contains:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 10000
            - maxItems: 100
              type: array
              items:
                type: string
                minLength: 1
                maxLength: 10000
        calls:
          description: Calls that must be made in this order. Others may come between.
          minItems: 1
          maxItems: 100
          type: array
          items:
            type: object
            properties:
              name:
                type: string
                minLength: 1
                maxLength: 256
              args:
                description: The call may have more.
                type: object
                propertyNames:
                  type: string
                additionalProperties: {}
            required:
              - name
        not_calls:
          description: Tools that no agent or subagent may call.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 10000
            - maxItems: 100
              type: array
              items:
                type: string
                minLength: 1
                maxLength: 10000
        max_cost_usd:
          type: number
          minimum: 0
        judge:
          description: A criterion that a model grades.
          type: string
          minLength: 1
          maxLength: 10000
    ExpectInput:
      type: object
      properties:
        contains:
          description: Text that the answer must have.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 10000
            - maxItems: 100
              type: array
              items:
                type: string
                minLength: 1
                maxLength: 10000
        not_contains:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 10000
            - maxItems: 100
              type: array
              items:
                type: string
                minLength: 1
                maxLength: 10000
        calls:
          description: Calls that must be made in this order. Others may come between.
          minItems: 1
          maxItems: 100
          type: array
          items:
            type: object
            properties:
              name:
                type: string
                minLength: 1
                maxLength: 256
              args:
                description: The call may have more.
                type: object
                propertyNames:
                  type: string
                additionalProperties: {}
            required:
              - name
            additionalProperties: false
        not_calls:
          description: Tools that no agent or subagent may call.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 10000
            - maxItems: 100
              type: array
              items:
                type: string
                minLength: 1
                maxLength: 10000
        max_cost_usd:
          type: number
          minimum: 0
        judge:
          description: A criterion that a model grades.
          type: string
          minLength: 1
          maxLength: 10000
      additionalProperties: false
    Feedback:
      type: object
      properties:
        score:
          type: number
          enum:
            - 1
            - -1
        comment:
          type:
            - string
            - "null"
        updated_at:
          type: string
          format: date-time
      required:
        - score
        - comment
        - updated_at
    File:
      type: object
      properties:
        path:
          type: string
        size:
          type: integer
          description: In bytes.
        etag:
          type: string
          description: As in the ETag header, with its quotes. It depends on the content alone.
        updated_at:
          type: string
          format: date-time
      required:
        - path
        - size
        - etag
        - updated_at
    FileText:
      type: object
      properties:
        text:
          type: string
        encoding:
          description: Of a text file, such as `windows-1252`. Null for a document.
          type:
            - string
            - "null"
        sections:
          type: array
          items:
            type: object
            properties:
              kind:
                type: string
                enum:
                  - page
                  - slide
                  - sheet
              name:
                type: string
                description: A page's or slide's number, counted from 1, or a sheet's name.
              start:
                type: integer
                description: Where it starts in `text`, in UTF-16 code units.
              empty:
                type: boolean
                description: No text was found in it, as in a scanned page.
            required:
              - kind
              - name
              - start
              - empty
          description: In order. Text files and Word documents have none.
      required:
        - text
        - encoding
        - sections
    IdentityProvider:
      type: object
      properties:
        name:
          type: string
          pattern: ^[A-Za-z0-9_][\w-]{0,63}$
        issuer:
          type: string
          minLength: 1
          maxLength: 500
          description: The JWTs' `iss`, with or without a final slash.
        audience:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 500
            - minItems: 1
              maxItems: 20
              type: array
              items:
                type: string
                minLength: 1
                maxLength: 500
            - type: "null"
          description: A JWT's `aud` must have one of these. With null, it must have no `aud`.
        jwks_url:
          description: By default, what the issuer's metadata names.
          type: string
          maxLength: 2000
          format: uri
        tenant_id:
          description: The tenant of all its users.
          type: string
          format: uuid
          pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
        tenant_claim:
          description: The claim that holds a tenant's `external_id`.
          type: string
          minLength: 1
          maxLength: 256
        user_claim:
          default: sub
          type: string
          minLength: 1
          maxLength: 256
          description: A claim's name. Dots lead into a nested one.
        user_prefix:
          default: ""
          description: Goes before the user claim, to make the `user_id`.
          type: string
          maxLength: 64
        shares_users:
          default: false
          description: Whether it may sign in a user who came through another issuer.
          type: boolean
        agents:
          default:
            - assistant
          description: The agents that it may list and start threads with. `*` stands for all.
          maxItems: 50
          type: array
          items:
            anyOf:
              - type: string
                const: "*"
              - type: string
                pattern: ^[A-Za-z0-9_][\w-]{0,63}$
        context_claims:
          default: {}
          description: Maps the keys of a run's context to claims.
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 256
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 256
            description: A claim's name. Dots lead into a nested one.
        required_claims:
          default: {}
          description: Maps a claim to the value that it must have, or to a list of those that it may.
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 256
          additionalProperties:
            anyOf:
              - anyOf:
                  - type: string
                    minLength: 1
                    maxLength: 256
                  - type: number
                  - type: boolean
              - minItems: 1
                maxItems: 50
                type: array
                items:
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 256
                    - type: number
                    - type: boolean
        key_ids:
          type: array
          items:
            type:
              - string
              - "null"
          description: Of the provider's public keys that the server holds.
        keys_fetched_at:
          type: string
          format: date-time
        updated_at:
          type: string
          format: date-time
        etag:
          type: string
      required:
        - name
        - issuer
        - audience
        - user_claim
        - user_prefix
        - shares_users
        - agents
        - context_claims
        - required_claims
        - key_ids
        - keys_fetched_at
        - updated_at
        - etag
    Interrupt:
      type: object
      properties:
        interrupt_id:
          type: string
        thread_id:
          type: string
        run_id:
          type: string
        kind:
          type: string
          enum:
            - approval
            - client_tool
            - custom
            - authorization
            - callback
        ns:
          type: array
          items:
            type: string
        agent:
          type: string
        subagent_task:
          description: The start of what the subagent that asks was told to do.
          type: string
        tool:
          type:
            - string
            - "null"
        tool_call_id:
          type:
            - string
            - "null"
        args:
          anyOf:
            - type: object
              additionalProperties: true
            - type: "null"
        description:
          type: string
        value:
          description: What operator code gave to `interrupt()`. Of an `authorization`, `{app, url}`.
        allowed_decisions:
          type: array
          items:
            type: string
            enum:
              - approve
              - edit
              - reject
              - respond
        approver:
          type: string
          enum:
            - tenant
            - user
          description: "`tenant` needs the `approve` scope; for `user`, `run` will do."
        status:
          type: string
          enum:
            - open
            - answered
            - withdrawn
            - expired
        decision:
          $ref: "#/components/schemas/Decision"
        decided_by:
          description: Who answered it, or withdrew it by stopping its turn.
          type: object
          properties:
            key_id:
              type: string
            user_id:
              type:
                - string
                - "null"
            key_name:
              description: Only where a key reads the interrupt from its own routes.
              type: string
          required:
            - key_id
            - user_id
        decided_at:
          description: When it was answered or withdrawn.
          type: string
          format: date-time
        outcome:
          description: How the call ended, if it was approved or edited.
          type: object
          properties:
            status:
              type: string
              enum:
                - finished
                - failed
                - stopped
              description: "`stopped` means that the turn ended before the call did."
            error:
              description: The start of a failed call's result.
              type: string
          required:
            - status
        created_at:
          type: string
          format: date-time
        expires_at:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
      required:
        - interrupt_id
        - thread_id
        - run_id
        - kind
        - ns
        - agent
        - tool
        - tool_call_id
        - args
        - description
        - allowed_decisions
        - approver
        - status
        - created_at
        - expires_at
    Key:
      type: object
      properties:
        key_id:
          type: string
        name:
          type: string
        scopes:
          type: array
          items:
            type: string
            enum:
              - read
              - run
              - approve
              - tokens
              - manage
        created_at:
          type: string
          format: date-time
        expires_at:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
        last_used_at:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
          description: To a minute. Its tokens' use counts too.
      required:
        - key_id
        - name
        - scopes
        - created_at
        - expires_at
        - last_used_at
    LangGraphAssistant:
      type: object
      properties:
        assistant_id:
          type: string
        graph_id:
          type: string
        version:
          type: integer
        name:
          type: string
        description:
          type:
            - string
            - "null"
        metadata:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
        config:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
          description: Empty without the scope `manage`.
        context:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
          description: Empty without the scope `manage`.
        created_at:
          type: string
          format: date-time
        updated_at:
          type: string
          format: date-time
    LangGraphCommand:
      type: object
      properties:
        id:
          type: integer
          minimum: 0
        method:
          type: string
          minLength: 1
          maxLength: 256
        params:
          default: {}
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
      required:
        - id
        - method
        - params
    LangGraphCommandInput:
      type: object
      properties:
        id:
          type: integer
          minimum: 0
        method:
          type: string
          minLength: 1
          maxLength: 256
        params:
          default: {}
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
      required:
        - id
        - method
    LangGraphCommandResponse:
      oneOf:
        - type: object
          properties:
            type:
              type: string
              const: success
            id:
              type: integer
              minimum: 0
            result:
              type: object
              propertyNames:
                type: string
              additionalProperties: {}
            meta:
              type: object
              properties:
                applied_through_seq:
                  type: integer
              required:
                - applied_through_seq
          required:
            - type
            - id
            - result
        - type: object
          properties:
            type:
              type: string
              const: error
            id:
              anyOf:
                - type: integer
                  minimum: 0
                - type: "null"
            error:
              type: string
              enum:
                - invalid_argument
                - unknown_command
                - unknown_error
                - no_such_subscription
                - no_such_interrupt
                - permission_denied
                - not_supported
            message:
              type: string
            meta:
              description: The problem that HTTP would answer with.
              type: object
              propertyNames:
                type: string
              additionalProperties: {}
          required:
            - type
            - id
            - error
            - message
    LangGraphCron:
      type: object
      properties:
        cron_id:
          type: string
        assistant_id:
          type: string
        thread_id:
          type:
            - string
            - "null"
        user_id:
          type:
            - string
            - "null"
        schedule:
          type: string
        timezone:
          type:
            - string
            - "null"
        end_time:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
        next_run_date:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
        now:
          type: string
          format: date-time
        enabled:
          type: boolean
        on_run_completed:
          type: string
        payload:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
        metadata:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
        created_at:
          type: string
          format: date-time
        updated_at:
          type: string
          format: date-time
    LangGraphInterrupt:
      type: object
      properties:
        id:
          type: string
        value: {}
      required:
        - id
        - value
    LangGraphRun:
      type: object
      properties:
        run_id:
          type: string
        thread_id:
          type: string
        assistant_id:
          type: string
        status:
          type: string
          enum:
            - pending
            - running
            - success
            - interrupted
            - error
            - timeout
        metadata:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
        kwargs:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
        multitask_strategy:
          type: string
          enum:
            - enqueue
            - reject
            - interrupt
            - rollback
        cancel_reason:
          type:
            - string
            - "null"
        created_at:
          type: string
          format: date-time
        updated_at:
          type: string
          format: date-time
    LangGraphRunRequestInput:
      type: object
      properties:
        config:
          type: object
          properties:
            configurable:
              description: Joins the context.
              type: object
              propertyNames:
                type: string
              additionalProperties: {}
            tags:
              type: array
              items:
                type: string
            metadata:
              type: object
              propertyNames:
                type: string
              additionalProperties: {}
            run_name:
              type: string
            recursion_limit:
              description: The most steps of the run. A token can only lower it.
              type: number
          additionalProperties: {}
        context:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
        metadata:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
        multitask_strategy:
          type: string
          enum:
            - enqueue
            - reject
            - interrupt
            - rollback
        stream_mode:
          maxItems: 100
          type: array
          items:
            type: string
            enum:
              - values
              - updates
              - messages-tuple
              - messages
              - custom
              - tools
              - checkpoints
              - tasks
              - debug
              - events
        stream_subgraphs:
          type: boolean
        stream_resumable:
          description: Every stream can be rejoined.
          type: boolean
        durability:
          description: Every step is saved before the next.
          type: string
          enum:
            - sync
            - async
            - exit
        checkpoint_during:
          type: boolean
        interrupt_before:
          anyOf:
            - type: string
              const: "*"
            - maxItems: 100
              type: array
              items:
                type: string
                minLength: 1
                maxLength: 256
        interrupt_after:
          anyOf:
            - type: string
              const: "*"
            - maxItems: 100
              type: array
              items:
                type: string
                minLength: 1
                maxLength: 256
        webhook:
          description: Is sent the run and its values when it has ended.
          type: string
          maxLength: 2048
        assistant_id:
          type: string
          minLength: 1
          maxLength: 256
          description: An assistant's id or an agent's name.
        input:
          anyOf:
            - type: object
              propertyNames:
                type: string
              additionalProperties: {}
            - type: object
              properties:
                messages:
                  maxItems: 10000
                  type: array
                  items:
                    oneOf:
                      - type: object
                        properties:
                          id:
                            anyOf:
                              - type: string
                                minLength: 1
                                maxLength: 256
                              - type: "null"
                          name:
                            anyOf:
                              - type: string
                                minLength: 1
                                maxLength: 256
                              - type: "null"
                          additional_kwargs:
                            type: object
                            propertyNames:
                              type: string
                            additionalProperties: {}
                          type:
                            type: string
                            const: human
                          content:
                            anyOf:
                              - type: string
                                minLength: 1
                              - minItems: 1
                                type: array
                                items:
                                  type: object
                                  properties:
                                    type:
                                      type: string
                                  required:
                                    - type
                                  additionalProperties: {}
                        required:
                          - additional_kwargs
                          - type
                          - content
                      - type: object
                        properties:
                          id:
                            anyOf:
                              - type: string
                                minLength: 1
                                maxLength: 256
                              - type: "null"
                          name:
                            anyOf:
                              - type: string
                                minLength: 1
                                maxLength: 256
                              - type: "null"
                          additional_kwargs:
                            type: object
                            propertyNames:
                              type: string
                            additionalProperties: {}
                          type:
                            type: string
                            const: system
                          content:
                            anyOf:
                              - type: string
                                minLength: 1
                              - minItems: 1
                                type: array
                                items:
                                  type: object
                                  properties:
                                    type:
                                      type: string
                                  required:
                                    - type
                                  additionalProperties: {}
                        required:
                          - additional_kwargs
                          - type
                          - content
                      - type: object
                        properties:
                          id:
                            anyOf:
                              - type: string
                                minLength: 1
                                maxLength: 256
                              - type: "null"
                          name:
                            anyOf:
                              - type: string
                                minLength: 1
                                maxLength: 256
                              - type: "null"
                          additional_kwargs:
                            type: object
                            propertyNames:
                              type: string
                            additionalProperties: {}
                          type:
                            type: string
                            const: ai
                          content:
                            anyOf:
                              - type: string
                              - type: array
                                items:
                                  type: object
                                  properties:
                                    type:
                                      type: string
                                  required:
                                    - type
                                  additionalProperties: {}
                          tool_calls:
                            type: array
                            items:
                              type: object
                              properties:
                                id:
                                  type: string
                                  minLength: 1
                                  maxLength: 256
                                name:
                                  type: string
                                  minLength: 1
                                  maxLength: 256
                                args:
                                  type: object
                                  propertyNames:
                                    type: string
                                  additionalProperties: {}
                              required:
                                - id
                                - name
                                - args
                        required:
                          - additional_kwargs
                          - type
                          - content
                      - type: object
                        properties:
                          id:
                            anyOf:
                              - type: string
                                minLength: 1
                                maxLength: 256
                              - type: "null"
                          name:
                            anyOf:
                              - type: string
                                minLength: 1
                                maxLength: 256
                              - type: "null"
                          additional_kwargs:
                            type: object
                            propertyNames:
                              type: string
                            additionalProperties: {}
                          type:
                            type: string
                            const: tool
                          content:
                            anyOf:
                              - type: string
                              - type: array
                                items:
                                  type: object
                                  properties:
                                    type:
                                      type: string
                                  required:
                                    - type
                                  additionalProperties: {}
                          tool_call_id:
                            type: string
                            minLength: 1
                            maxLength: 256
                          status:
                            type: string
                            enum:
                              - success
                              - error
                          artifact: {}
                        required:
                          - additional_kwargs
                          - type
                          - content
                          - tool_call_id
                      - type: object
                        properties:
                          type:
                            type: string
                            const: remove
                          id:
                            type: string
                            minLength: 1
                            maxLength: 256
                        required:
                          - type
                          - id
                todos:
                  maxItems: 1000
                  type: array
                  items:
                    type: object
                    properties:
                      content:
                        type: string
                      status:
                        type: string
                        enum:
                          - pending
                          - in_progress
                          - completed
                    required:
                      - content
                      - status
                files:
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties:
                    anyOf:
                      - type: string
                      - type: "null"
                      - type: object
                        properties:
                          content:
                            anyOf:
                              - type: string
                              - type: array
                                items:
                                  type: string
                        required:
                          - content
              additionalProperties: false
          description: A graph takes its own keys, and a spec's agent `messages`, `todos` and `files`.
        command:
          type: object
          properties:
            resume:
              description: "`{decisions}` for all that is open, or answers by interrupt id."
            update:
              anyOf:
                - type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                - type: object
                  properties:
                    messages:
                      maxItems: 10000
                      type: array
                      items:
                        oneOf:
                          - type: object
                            properties:
                              id:
                                anyOf:
                                  - type: string
                                    minLength: 1
                                    maxLength: 256
                                  - type: "null"
                              name:
                                anyOf:
                                  - type: string
                                    minLength: 1
                                    maxLength: 256
                                  - type: "null"
                              additional_kwargs:
                                type: object
                                propertyNames:
                                  type: string
                                additionalProperties: {}
                              type:
                                type: string
                                const: human
                              content:
                                anyOf:
                                  - type: string
                                    minLength: 1
                                  - minItems: 1
                                    type: array
                                    items:
                                      type: object
                                      properties:
                                        type:
                                          type: string
                                      required:
                                        - type
                                      additionalProperties: {}
                            required:
                              - additional_kwargs
                              - type
                              - content
                          - type: object
                            properties:
                              id:
                                anyOf:
                                  - type: string
                                    minLength: 1
                                    maxLength: 256
                                  - type: "null"
                              name:
                                anyOf:
                                  - type: string
                                    minLength: 1
                                    maxLength: 256
                                  - type: "null"
                              additional_kwargs:
                                type: object
                                propertyNames:
                                  type: string
                                additionalProperties: {}
                              type:
                                type: string
                                const: system
                              content:
                                anyOf:
                                  - type: string
                                    minLength: 1
                                  - minItems: 1
                                    type: array
                                    items:
                                      type: object
                                      properties:
                                        type:
                                          type: string
                                      required:
                                        - type
                                      additionalProperties: {}
                            required:
                              - additional_kwargs
                              - type
                              - content
                          - type: object
                            properties:
                              id:
                                anyOf:
                                  - type: string
                                    minLength: 1
                                    maxLength: 256
                                  - type: "null"
                              name:
                                anyOf:
                                  - type: string
                                    minLength: 1
                                    maxLength: 256
                                  - type: "null"
                              additional_kwargs:
                                type: object
                                propertyNames:
                                  type: string
                                additionalProperties: {}
                              type:
                                type: string
                                const: ai
                              content:
                                anyOf:
                                  - type: string
                                  - type: array
                                    items:
                                      type: object
                                      properties:
                                        type:
                                          type: string
                                      required:
                                        - type
                                      additionalProperties: {}
                              tool_calls:
                                type: array
                                items:
                                  type: object
                                  properties:
                                    id:
                                      type: string
                                      minLength: 1
                                      maxLength: 256
                                    name:
                                      type: string
                                      minLength: 1
                                      maxLength: 256
                                    args:
                                      type: object
                                      propertyNames:
                                        type: string
                                      additionalProperties: {}
                                  required:
                                    - id
                                    - name
                                    - args
                            required:
                              - additional_kwargs
                              - type
                              - content
                          - type: object
                            properties:
                              id:
                                anyOf:
                                  - type: string
                                    minLength: 1
                                    maxLength: 256
                                  - type: "null"
                              name:
                                anyOf:
                                  - type: string
                                    minLength: 1
                                    maxLength: 256
                                  - type: "null"
                              additional_kwargs:
                                type: object
                                propertyNames:
                                  type: string
                                additionalProperties: {}
                              type:
                                type: string
                                const: tool
                              content:
                                anyOf:
                                  - type: string
                                  - type: array
                                    items:
                                      type: object
                                      properties:
                                        type:
                                          type: string
                                      required:
                                        - type
                                      additionalProperties: {}
                              tool_call_id:
                                type: string
                                minLength: 1
                                maxLength: 256
                              status:
                                type: string
                                enum:
                                  - success
                                  - error
                              artifact: {}
                            required:
                              - additional_kwargs
                              - type
                              - content
                              - tool_call_id
                          - type: object
                            properties:
                              type:
                                type: string
                                const: remove
                              id:
                                type: string
                                minLength: 1
                                maxLength: 256
                            required:
                              - type
                              - id
                    todos:
                      maxItems: 1000
                      type: array
                      items:
                        type: object
                        properties:
                          content:
                            type: string
                          status:
                            type: string
                            enum:
                              - pending
                              - in_progress
                              - completed
                        required:
                          - content
                          - status
                    files:
                      type: object
                      propertyNames:
                        type: string
                      additionalProperties:
                        anyOf:
                          - type: string
                          - type: "null"
                          - type: object
                            properties:
                              content:
                                anyOf:
                                  - type: string
                                  - type: array
                                    items:
                                      type: string
                            required:
                              - content
                  additionalProperties: false
              description: A graph takes its own keys, and a spec's agent `messages`, `todos` and `files`.
            goto:
              maxItems: 100
              type: array
              items:
                anyOf:
                  - type: string
                    minLength: 1
                    maxLength: 256
                  - type: object
                    properties:
                      node:
                        type: string
                        minLength: 1
                        maxLength: 256
                      input: {}
                      args: {}
                    required:
                      - node
            lg_name:
              type: string
              const: Command
          additionalProperties: false
        checkpoint:
          type: object
          properties:
            thread_id:
              type: string
              format: uuid
              pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
            checkpoint_ns:
              type: string
              maxLength: 2048
            checkpoint_id:
              type: string
              format: uuid
              pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
              description: A checkpoint of this thread.
            checkpoint_map:
              type: object
              propertyNames:
                type: string
              additionalProperties: {}
          additionalProperties: false
        checkpoint_id:
          type: string
          format: uuid
          pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          description: A checkpoint of this thread.
        if_not_exists:
          type: string
          enum:
            - create
            - reject
        on_disconnect:
          type: string
          enum:
            - cancel
            - continue
        on_completion:
          type: string
          enum:
            - delete
            - complete
            - keep
            - continue
        strict_resume:
          description: Every resume is strict.
          type: boolean
        after_seconds:
          type: number
          minimum: 0
          maximum: 2592000
        raise_error:
          description: The Python SDK sends it, and acts on it itself.
          type: boolean
        feedback_keys:
          description: Not supported. This server does not report to LangSmith.
        langsmith_tracer: {}
      required:
        - assistant_id
      additionalProperties: false
    LangGraphState:
      type: object
      properties:
        values:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
          description: A graph's own keys, or `messages`, `todos` and `files`.
        next:
          type: array
          items:
            type: string
        tasks:
          type: array
          items:
            type: object
            propertyNames:
              type: string
            additionalProperties: {}
        interrupts:
          type: array
          items:
            $ref: "#/components/schemas/LangGraphInterrupt"
        checkpoint:
          type: object
          properties:
            thread_id:
              type: string
            checkpoint_ns:
              type: string
            checkpoint_id:
              type:
                - string
                - "null"
            checkpoint_map:
              description: In a paused thread's history, it names the call that is shown.
              type: object
              propertyNames:
                type: string
              additionalProperties: {}
          required:
            - thread_id
            - checkpoint_ns
        parent_checkpoint:
          anyOf:
            - type: object
              properties:
                thread_id:
                  type: string
                checkpoint_ns:
                  type: string
                checkpoint_id:
                  type:
                    - string
                    - "null"
              required:
                - thread_id
                - checkpoint_ns
            - type: "null"
        metadata:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
        created_at:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
    LangGraphSubscriptionInput:
      type: object
      properties:
        channels:
          minItems: 1
          maxItems: 100
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 256
        namespaces:
          description: Only what is at or under one of these.
          maxItems: 1000
          type: array
          items:
            maxItems: 32
            type: array
            items:
              type: string
              maxLength: 512
        depth:
          description: The most levels under such a namespace.
          type: integer
          minimum: 0
        since:
          description: The `seq` to go on after. Without it, the latest turn is replayed.
          type: integer
          minimum: 0
      required:
        - channels
      additionalProperties: false
    LangGraphThread:
      type: object
      properties:
        thread_id:
          type: string
        status:
          type: string
          enum:
            - idle
            - busy
            - interrupted
            - error
        metadata:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
        values:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
          description: A graph's own keys, or `messages`, `todos` and `files`.
        interrupts:
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: array
            items:
              $ref: "#/components/schemas/LangGraphInterrupt"
          description: By task.
        config:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
        context:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
        error:
          anyOf:
            - type: object
              propertyNames:
                type: string
              additionalProperties: {}
            - type: "null"
        ttl:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
        extracted:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
        created_at:
          type: string
          format: date-time
        updated_at:
          type: string
          format: date-time
        state_updated_at:
          type: string
          format: date-time
    Limits:
      type: object
      properties:
        max_concurrent_runs:
          default: 100
          type: integer
          minimum: 1
        max_queued_runs:
          default: 10000
          type: integer
          minimum: 1
        requests_per_minute:
          default: 6000
          type: integer
          minimum: 1
        monthly_tokens:
          default: null
          anyOf:
            - type: integer
              minimum: 0
            - type: "null"
        monthly_usd:
          default: null
          anyOf:
            - type: number
              minimum: 0
              maximum: 1000000000000
            - type: "null"
        storage_bytes:
          default: 10737418240
          type: integer
          minimum: 0
        event_retention_days:
          default: 7
          type: number
          exclusiveMinimum: 0
          maximum: 36500
        thread_retention_days:
          default: null
          anyOf:
            - type: number
              exclusiveMinimum: 0
              maximum: 36500
            - type: "null"
        audit_retention_days:
          default: 400
          type: number
          exclusiveMinimum: 0
          maximum: 36500
        per_user:
          type: object
          properties:
            max_concurrent_runs:
              default: null
              anyOf:
                - type: integer
                  minimum: 1
                - type: "null"
            requests_per_minute:
              default: null
              anyOf:
                - type: integer
                  minimum: 1
                - type: "null"
            monthly_tokens:
              default: null
              anyOf:
                - type: integer
                  minimum: 0
                - type: "null"
            monthly_usd:
              default: null
              anyOf:
                - type: number
                  minimum: 0
                  maximum: 1000000000000
                - type: "null"
            storage_bytes:
              default: null
              anyOf:
                - type: integer
                  minimum: 0
                - type: "null"
          required:
            - max_concurrent_runs
            - requests_per_minute
            - monthly_tokens
            - monthly_usd
            - storage_bytes
      required:
        - max_concurrent_runs
        - max_queued_runs
        - requests_per_minute
        - monthly_tokens
        - monthly_usd
        - storage_bytes
        - event_retention_days
        - thread_retention_days
        - audit_retention_days
        - per_user
    LimitsInput:
      type: object
      properties:
        max_concurrent_runs:
          default: 100
          type: integer
          minimum: 1
        max_queued_runs:
          default: 10000
          type: integer
          minimum: 1
        requests_per_minute:
          default: 6000
          type: integer
          minimum: 1
        monthly_tokens:
          default: null
          anyOf:
            - type: integer
              minimum: 0
            - type: "null"
        monthly_usd:
          default: null
          anyOf:
            - type: number
              minimum: 0
              maximum: 1000000000000
            - type: "null"
        storage_bytes:
          default: 10737418240
          type: integer
          minimum: 0
        event_retention_days:
          default: 7
          type: number
          exclusiveMinimum: 0
          maximum: 36500
        thread_retention_days:
          default: null
          anyOf:
            - type: number
              exclusiveMinimum: 0
              maximum: 36500
            - type: "null"
        audit_retention_days:
          default: 400
          type: number
          exclusiveMinimum: 0
          maximum: 36500
        per_user:
          default: {}
          type: object
          properties:
            max_concurrent_runs:
              default: null
              anyOf:
                - type: integer
                  minimum: 1
                - type: "null"
            requests_per_minute:
              default: null
              anyOf:
                - type: integer
                  minimum: 1
                - type: "null"
            monthly_tokens:
              default: null
              anyOf:
                - type: integer
                  minimum: 0
                - type: "null"
            monthly_usd:
              default: null
              anyOf:
                - type: number
                  minimum: 0
                  maximum: 1000000000000
                - type: "null"
            storage_bytes:
              default: null
              anyOf:
                - type: integer
                  minimum: 0
                - type: "null"
          additionalProperties: false
      additionalProperties: false
    ListedRun:
      type: object
      properties:
        run_id:
          type: string
        turn_id:
          type: string
        resumed_from:
          type:
            - string
            - "null"
        thread_id:
          type: string
        agent:
          type: string
        agent_version:
          type: integer
          description: 0 for the built-in agent and the operator's graphs.
        status:
          type: string
          enum:
            - pending
            - running
            - success
            - interrupted
            - cancelled
            - error
        stop_reason:
          anyOf:
            - type: string
              enum:
                - completed
                - reply_cut
                - awaiting_input
                - budget_exhausted
                - cancelled
                - failed
                - limit_reached
            - type: "null"
        output:
          type:
            - string
            - "null"
        error:
          anyOf:
            - type: object
              properties:
                code:
                  type: string
                detail:
                  type: string
              required:
                - code
                - detail
            - type: "null"
        usage:
          type: object
          properties:
            input_tokens:
              type: integer
            cached_input_tokens:
              type: integer
              description: The part of `input_tokens` that the provider read from its cache.
            cache_write_tokens:
              type: integer
              description: The part of `input_tokens` that the provider wrote to its cache.
            output_tokens:
              type: integer
            model_calls:
              type: integer
            unpriced_calls:
              type: integer
              description: Calls for which no price was known, and so are missing from `cost_usd`.
            cost_usd:
              type: number
          required:
            - input_tokens
            - cached_input_tokens
            - cache_write_tokens
            - output_tokens
            - model_calls
            - unpriced_calls
            - cost_usd
        feedback:
          anyOf:
            - $ref: "#/components/schemas/Feedback"
            - type: "null"
        after_seq:
          type: integer
          description: The cursor just before the run's first event.
        created_at:
          type: string
          format: date-time
        updated_at:
          type: string
          format: date-time
        agent_shared:
          type: boolean
          description: Whether `agent_version` counts the versions of a shared agent, and not of the tenant's own.
        user_id:
          type:
            - string
            - "null"
        thread_title:
          type:
            - string
            - "null"
        active_ms:
          type: integer
          description: The time that it was executing.
      required:
        - run_id
        - turn_id
        - resumed_from
        - thread_id
        - agent
        - agent_version
        - status
        - stop_reason
        - output
        - error
        - usage
        - feedback
        - after_seq
        - created_at
        - updated_at
        - agent_shared
        - user_id
        - thread_title
        - active_ms
    Me:
      type: object
      properties:
        tenant_id:
          type: string
        tenant_name:
          type: string
        type:
          type: string
          enum:
            - key
            - user
            - admin
          description: "`user` for an end user's token, `admin` for the admin key."
        name:
          type: string
          description: The key's name, or the user's id.
        key_id:
          type: string
          description: Of a token, the key that made it. The admin key's is `admin`, and a JWT's is `idp:<provider>`.
        user_id:
          type:
            - string
            - "null"
        scopes:
          type: array
          items:
            type: string
            enum:
              - read
              - run
              - approve
              - tokens
              - manage
      required:
        - tenant_id
        - tenant_name
        - type
        - name
        - key_id
        - user_id
        - scopes
    Message:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          description: "`human`, `ai` or `tool`, or `system` where a LangGraph client sent one."
        content:
          anyOf:
            - type: string
            - type: array
              items: {}
        tool_calls:
          type: array
          items:
            type: object
            properties:
              id:
                type: string
              name:
                type: string
              args: {}
            required:
              - id
              - name
              - args
        tool_call_id:
          type: string
        name:
          type: string
        status:
          type: string
          enum:
            - success
            - error
        stopped:
          description: The reply was cut short by a cancel.
          type: boolean
          const: true
        cut_by:
          description: The finish reason of a reply that `max_tokens` or a filter cut off.
          type: string
        task_report:
          description: The server wrote this human message, to say that an async task has ended. No caller can set it.
          type: object
          properties:
            task_id:
              type: string
            subagent:
              type: string
            status:
              type: string
          required:
            - task_id
            - subagent
            - status
      required:
        - id
        - type
        - content
    ModelCall:
      type: object
      properties:
        call_id:
          type: string
        ns:
          type: array
          items:
            type: string
          description: Empty for the main agent, and one segment for each level of subagent.
        agent:
          type: string
        model:
          type: string
        purpose:
          type: string
          enum:
            - reply
            - summary
            - review
            - other
          description: An agent's next step, a summary of its history, a critic's review, or a call by the operator's code.
        status:
          type: string
          enum:
            - success
            - error
            - cancelled
        error:
          anyOf:
            - type: object
              properties:
                code:
                  type: string
                detail:
                  type: string
              required:
                - code
                - detail
            - type: "null"
        usage:
          type: object
          properties:
            input_tokens:
              type: integer
            cached_input_tokens:
              type: integer
              description: The part of `input_tokens` that the provider read from its cache.
            cache_write_tokens:
              type: integer
              description: The part of `input_tokens` that the provider wrote to its cache.
            output_tokens:
              type: integer
            model_calls:
              type: integer
            unpriced_calls:
              type: integer
              description: Calls for which no price was known, and so are missing from `cost_usd`.
            cost_usd:
              type: number
          required:
            - input_tokens
            - cached_input_tokens
            - cache_write_tokens
            - output_tokens
            - model_calls
            - unpriced_calls
            - cost_usd
          description: All zero for a request that the provider refused.
        reply_id:
          description: The id of the message that it wrote.
          type:
            - string
            - "null"
        started_at:
          type: string
          format: date-time
        first_token_at:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
        ended_at:
          type: string
          format: date-time
      required:
        - call_id
        - ns
        - agent
        - model
        - purpose
        - status
        - error
        - usage
        - reply_id
        - started_at
        - first_token_at
        - ended_at
    ModelCallDetail:
      type: object
      properties:
        call_id:
          type: string
        ns:
          type: array
          items:
            type: string
          description: Empty for the main agent, and one segment for each level of subagent.
        agent:
          type: string
        model:
          type: string
        purpose:
          type: string
          enum:
            - reply
            - summary
            - review
            - other
          description: An agent's next step, a summary of its history, a critic's review, or a call by the operator's code.
        status:
          type: string
          enum:
            - success
            - error
            - cancelled
        error:
          anyOf:
            - type: object
              properties:
                code:
                  type: string
                detail:
                  type: string
              required:
                - code
                - detail
            - type: "null"
        usage:
          type: object
          properties:
            input_tokens:
              type: integer
            cached_input_tokens:
              type: integer
              description: The part of `input_tokens` that the provider read from its cache.
            cache_write_tokens:
              type: integer
              description: The part of `input_tokens` that the provider wrote to its cache.
            output_tokens:
              type: integer
            model_calls:
              type: integer
            unpriced_calls:
              type: integer
              description: Calls for which no price was known, and so are missing from `cost_usd`.
            cost_usd:
              type: number
          required:
            - input_tokens
            - cached_input_tokens
            - cache_write_tokens
            - output_tokens
            - model_calls
            - unpriced_calls
            - cost_usd
          description: All zero for a request that the provider refused.
        reply_id:
          description: The id of the message that it wrote.
          type:
            - string
            - "null"
        started_at:
          type: string
          format: date-time
        first_token_at:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
        ended_at:
          type: string
          format: date-time
        request:
          type: object
          properties:
            system:
              description: Null if it is the operator's, for all but the admin key.
              type:
                - string
                - "null"
            messages:
              type: array
              items:
                $ref: "#/components/schemas/CallMessage"
            tools:
              type: array
              items:
                type: object
                properties:
                  name:
                    type: string
                  description:
                    type: string
                  parameters:
                    type: object
                    propertyNames:
                      type: string
                    additionalProperties: {}
                required:
                  - name
              description: Of the operator's tools, all but the admin key get only the names.
            omitted:
              type: array
              items:
                type: string
                enum:
                  - reasoning
                  - attachments
              description: What was left out of these messages, after the provider had refused them whole.
          required:
            - system
            - messages
            - tools
            - omitted
        reply:
          anyOf:
            - $ref: "#/components/schemas/CallMessage"
            - type: "null"
        finish_reason:
          description: As the provider named it.
          type:
            - string
            - "null"
      required:
        - call_id
        - ns
        - agent
        - model
        - purpose
        - status
        - error
        - usage
        - reply_id
        - started_at
        - first_token_at
        - ended_at
        - request
        - reply
        - finish_reason
    NewCaseInput:
      type: object
      properties:
        description:
          type: string
          maxLength: 2000
        content:
          anyOf:
            - type: string
              minLength: 1
            - minItems: 1
              type: array
              items:
                type: object
                properties:
                  type:
                    type: string
                required:
                  - type
                additionalProperties: {}
        expect:
          default: {}
          $ref: "#/components/schemas/ExpectInput"
        tool_results:
          description: By a tool's name, the result of all its calls.
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
        recorded_calls:
          description: Results by arguments. A call gets that of the recorded call which is most like it.
          maxItems: 1000
          type: array
          items:
            type: object
            properties:
              name:
                type: string
                minLength: 1
                maxLength: 256
              args:
                default: {}
                type: object
                propertyNames:
                  type: string
                additionalProperties: {}
              result: {}
              status:
                type: string
                enum:
                  - success
                  - error
            required:
              - name
              - result
            additionalProperties: false
        history:
          description: The conversation before `content`.
          maxItems: 5000
          type: array
          items:
            oneOf:
              - type: object
                properties:
                  type:
                    type: string
                    enum:
                      - human
                      - system
                  content:
                    anyOf:
                      - type: string
                      - type: array
                        items:
                          type: object
                          properties:
                            type:
                              type: string
                          required:
                            - type
                          additionalProperties: {}
                required:
                  - type
                  - content
                additionalProperties: false
              - type: object
                properties:
                  type:
                    type: string
                    const: ai
                  content:
                    default: ""
                    type: string
                  tool_calls:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: string
                        name:
                          type: string
                        args:
                          type: object
                          propertyNames:
                            type: string
                          additionalProperties: {}
                      required:
                        - id
                        - name
                        - args
                      additionalProperties: false
                required:
                  - type
                additionalProperties: false
              - type: object
                properties:
                  type:
                    type: string
                    const: tool
                  content:
                    anyOf:
                      - type: string
                      - type: array
                        items:
                          type: object
                          properties:
                            type:
                              type: string
                          required:
                            - type
                          additionalProperties: {}
                  tool_call_id:
                    type: string
                  name:
                    type: string
                  status:
                    type: string
                    enum:
                      - success
                      - error
                required:
                  - type
                  - content
                  - tool_call_id
                additionalProperties: false
        todos:
          type: array
          items:
            type: object
            properties:
              content:
                type: string
              status:
                type: string
                enum:
                  - pending
                  - in_progress
                  - completed
            required:
              - content
              - status
        files:
          description: The files at the start, by path. Null hides one of a shared folder.
          type: object
          propertyNames:
            type: string
          additionalProperties:
            anyOf:
              - type: string
              - type: object
                properties:
                  base64:
                    type: string
                    format: base64
                    contentEncoding: base64
                    pattern: ^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$
                required:
                  - base64
                additionalProperties: false
              - type: "null"
        user_id:
          description: The user whom the agent works for. Erasing them erases the case.
          type: string
          minLength: 1
          maxLength: 256
        date:
          description: The day that the agent is told. By default today.
          type: string
          format: date
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
        context:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
          description: Values for MCP servers' headers. They are stored encrypted, and never shown.
        from_run:
          description: Copies the run's turn. The other fields are laid over the copy.
          type: object
          properties:
            thread_id:
              type: string
              format: uuid
              pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
            run_id:
              type: string
              format: uuid
              pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          required:
            - thread_id
            - run_id
          additionalProperties: false
      additionalProperties: false
    NewEvalInput:
      type: object
      properties:
        dataset:
          type: string
          pattern: ^[A-Za-z0-9_][\w-]{0,63}$
        cases:
          description: Cases for this evaluation alone, in place of `dataset`.
          minItems: 1
          maxItems: 1000
          type: array
          items:
            type: object
            properties:
              description:
                type: string
                maxLength: 2000
              content:
                anyOf:
                  - type: string
                    minLength: 1
                  - minItems: 1
                    type: array
                    items:
                      type: object
                      properties:
                        type:
                          type: string
                      required:
                        - type
                      additionalProperties: {}
              expect:
                default: {}
                $ref: "#/components/schemas/ExpectInput"
              tool_results:
                description: By a tool's name, the result of all its calls.
                type: object
                propertyNames:
                  type: string
                additionalProperties: {}
              recorded_calls:
                description: Results by arguments. A call gets that of the recorded call which is most like it.
                maxItems: 1000
                type: array
                items:
                  type: object
                  properties:
                    name:
                      type: string
                      minLength: 1
                      maxLength: 256
                    args:
                      default: {}
                      type: object
                      propertyNames:
                        type: string
                      additionalProperties: {}
                    result: {}
                    status:
                      type: string
                      enum:
                        - success
                        - error
                  required:
                    - name
                    - result
                  additionalProperties: false
              history:
                description: The conversation before `content`.
                maxItems: 5000
                type: array
                items:
                  oneOf:
                    - type: object
                      properties:
                        type:
                          type: string
                          enum:
                            - human
                            - system
                        content:
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: object
                                properties:
                                  type:
                                    type: string
                                required:
                                  - type
                                additionalProperties: {}
                      required:
                        - type
                        - content
                      additionalProperties: false
                    - type: object
                      properties:
                        type:
                          type: string
                          const: ai
                        content:
                          default: ""
                          type: string
                        tool_calls:
                          type: array
                          items:
                            type: object
                            properties:
                              id:
                                type: string
                              name:
                                type: string
                              args:
                                type: object
                                propertyNames:
                                  type: string
                                additionalProperties: {}
                            required:
                              - id
                              - name
                              - args
                            additionalProperties: false
                      required:
                        - type
                      additionalProperties: false
                    - type: object
                      properties:
                        type:
                          type: string
                          const: tool
                        content:
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: object
                                properties:
                                  type:
                                    type: string
                                required:
                                  - type
                                additionalProperties: {}
                        tool_call_id:
                          type: string
                        name:
                          type: string
                        status:
                          type: string
                          enum:
                            - success
                            - error
                      required:
                        - type
                        - content
                        - tool_call_id
                      additionalProperties: false
              todos:
                type: array
                items:
                  type: object
                  properties:
                    content:
                      type: string
                    status:
                      type: string
                      enum:
                        - pending
                        - in_progress
                        - completed
                  required:
                    - content
                    - status
              files:
                description: The files at the start, by path. Null hides one of a shared folder.
                type: object
                propertyNames:
                  type: string
                additionalProperties:
                  anyOf:
                    - type: string
                    - type: object
                      properties:
                        base64:
                          type: string
                          format: base64
                          contentEncoding: base64
                          pattern: ^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$
                      required:
                        - base64
                      additionalProperties: false
                    - type: "null"
              user_id:
                description: The user whom the agent works for. Erasing them erases the case.
                type: string
                minLength: 1
                maxLength: 256
              date:
                description: The day that the agent is told. By default today.
                type: string
                format: date
                pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
              context:
                type: object
                propertyNames:
                  type: string
                additionalProperties: {}
                description: Values for MCP servers' headers. They are stored encrypted, and never shown.
              name:
                type: string
                maxLength: 200
            required:
              - content
              - name
            additionalProperties: false
        agent:
          type: string
          pattern: ^[A-Za-z0-9_][\w-]{0,63}$
        agent_version:
          description: By default the live one, which the rollout names.
          type: integer
          minimum: 0
          maximum: 2147483647
        spec:
          description: An unsaved spec, in place of a version. It needs the scope manage.
          $ref: "#/components/schemas/AgentSpecInput"
        repeat:
          default: 1
          description: How often each case runs.
          type: integer
          minimum: 1
          maximum: 20
        judge_model:
          description: By default the agent's own model. It needs the scope manage.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 512
              description: "`provider:model`, or `demo`."
            - type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 512
                  description: "`provider:model`, or `demo`."
                base_url:
                  type: string
                  maxLength: 2048
                  description: Where the provider's API is, if not at its usual address.
                api_key:
                  description: Usually a placeholder for one of the tenant's secrets.
                  type: string
                  minLength: 1
                  maxLength: 8192
                headers:
                  description: Sent with every request. Values may hold placeholders.
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties:
                    type: string
                temperature:
                  type: number
                  minimum: 0
                  maximum: 2
                top_p:
                  type: number
                  minimum: 0
                  maximum: 1
                max_tokens:
                  description: The most that one reply may have.
                  type: integer
                  exclusiveMinimum: 0
                max_input_tokens:
                  description: The context window. It decides when a thread is summarized.
                  type: integer
                  exclusiveMinimum: 0
                reasoning_effort:
                  type: string
                  enum:
                    - none
                    - minimal
                    - low
                    - medium
                    - high
                    - xhigh
                    - max
                thinking_budget:
                  description: Tokens to think with, for anthropic, bedrock and google.
                  type: integer
                  minimum: 0
                extra_body:
                  description: More fields for the request's body, in the provider's own terms.
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                use_responses_api:
                  description: For openai and azure_openai. Left out, the API that suits the model and the address is used.
                  type: boolean
                api_version:
                  description: For azure_openai.
                  type: string
                  pattern: ^[\w.-]{1,40}$
                region:
                  description: For bedrock.
                  type: string
                  pattern: ^[a-z]{2,4}(-[a-z]+){1,2}-\d{1,2}$
                aws_access_key_id:
                  description: For bedrock, in place of api_key.
                  type: string
                  minLength: 1
                  maxLength: 8192
                aws_secret_access_key:
                  type: string
                  minLength: 1
                  maxLength: 8192
                aws_session_token:
                  type: string
                  minLength: 1
                  maxLength: 8192
              required:
                - name
              additionalProperties: false
        context:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
          description: Values for MCP servers' headers. They are stored encrypted, and never shown.
        variables:
          description: "With the admin key: the spec's variables."
          type: object
          propertyNames:
            type: string
            pattern: ^[A-Za-z][\w-]{0,63}$
          additionalProperties:
            anyOf:
              - type: string
                maxLength: 16384
              - type: number
              - type: boolean
      required:
        - agent
      additionalProperties: false
    OAuthApp:
      type: object
      properties:
        name:
          type: string
        issuer:
          type: string
        authorization_url:
          type: string
        token_url:
          type: string
        revocation_url:
          type: string
        client_id:
          type: string
        has_client_secret:
          type: boolean
        scopes:
          type: array
          items:
            type: string
        allowed_hosts:
          type: array
          items:
            type: string
        return_url:
          type: string
        resource:
          type: string
        client_auth:
          type: string
          enum:
            - basic
            - post
        token_format:
          type: string
          enum:
            - form
            - json
        headers:
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: string
        expires_in_seconds:
          type: number
        redirect_uri:
          type: string
          description: Register this at the provider.
        updated_at:
          type: string
          format: date-time
        etag:
          type: string
          description: For `If-Match`. It changes with each save.
      required:
        - name
        - authorization_url
        - token_url
        - client_id
        - has_client_secret
        - scopes
        - allowed_hosts
        - return_url
        - redirect_uri
        - updated_at
        - etag
    Occurrence:
      type: object
      properties:
        occurrence_id:
          type: string
        at:
          type: string
          format: date-time
        thread_id:
          type:
            - string
            - "null"
        run_id:
          type:
            - string
            - "null"
        status:
          type: string
          enum:
            - pending
            - running
            - success
            - interrupted
            - cancelled
            - error
            - skipped
            - deleted
          description: Of its turn's last run. `skipped` started nothing, and `deleted` has lost its thread.
        stop_reason:
          anyOf:
            - type: string
              enum:
                - completed
                - reply_cut
                - awaiting_input
                - budget_exhausted
                - cancelled
                - failed
                - limit_reached
            - type: "null"
          description: Of that run. With `reply_cut`, `output` is the start of an answer.
        output:
          type:
            - string
            - "null"
        error:
          anyOf:
            - type: object
              properties:
                code:
                  type: string
                detail:
                  type: string
              required:
                - code
                - detail
            - type: "null"
          description: Why it was skipped, or why its run failed.
      required:
        - occurrence_id
        - at
        - thread_id
        - run_id
        - status
        - stop_reason
        - output
        - error
    Plan:
      type: object
      properties:
        tasks:
          type: array
          items:
            $ref: "#/components/schemas/PlanTask"
      required:
        - tasks
    PlanTask:
      type: object
      properties:
        id:
          type: string
        objective:
          type: string
        capability:
          type: string
        depends_on:
          type: array
          items:
            type: string
        status:
          type: string
          enum:
            - pending
            - running
            - reviewing
            - completed
            - failed
            - skipped
        attempts:
          type: integer
        result:
          type:
            - string
            - "null"
        feedback:
          description: What the critic last objected to, why the task failed or was skipped, or that it was not reviewed.
          type:
            - string
            - "null"
      required:
        - id
        - objective
        - capability
        - depends_on
        - status
        - attempts
        - result
        - feedback
    Price:
      type: object
      properties:
        input:
          type: number
          minimum: 0
          maximum: 1000000
        output:
          type: number
          minimum: 0
          maximum: 1000000
        cached_input:
          description: For input that is read from the provider's cache. By default `input`.
          type: number
          minimum: 0
          maximum: 1000000
        cache_write:
          description: For input that is written to it. By default `input`.
          type: number
          minimum: 0
          maximum: 1000000
      required:
        - input
        - output
      description: In dollars a million tokens.
    PriceInput:
      type: object
      properties:
        input:
          type: number
          minimum: 0
          maximum: 1000000
        output:
          type: number
          minimum: 0
          maximum: 1000000
        cached_input:
          description: For input that is read from the provider's cache. By default `input`.
          type: number
          minimum: 0
          maximum: 1000000
        cache_write:
          description: For input that is written to it. By default `input`.
          type: number
          minimum: 0
          maximum: 1000000
      required:
        - input
        - output
      additionalProperties: false
      description: In dollars a million tokens.
    Problem:
      type: object
      properties:
        status:
          type: integer
        code:
          type: string
        title:
          type: string
        detail:
          type: string
      required:
        - status
        - code
        - title
        - detail
    Rollout:
      type: object
      properties:
        version:
          anyOf:
            - type: integer
              minimum: 1
              maximum: 2147483647
            - type: "null"
          description: What new turns get. Null follows the newest.
        candidate:
          description: Another version for some.
          anyOf:
            - type: object
              properties:
                version:
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                percent:
                  description: The share of tenants that get it. Of a tenant's own agent, that of users, or else of threads.
                  type: number
                  minimum: 0
                  maximum: 100
                tenants:
                  description: Tenants that get it whatever `percent` says. For shared agents.
                  maxItems: 1000
                  type: array
                  items:
                    type: string
                    format: uuid
                    pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
              required:
                - version
            - type: "null"
      required:
        - version
    RolloutInput:
      type: object
      properties:
        version:
          anyOf:
            - type: integer
              minimum: 1
              maximum: 2147483647
            - type: "null"
          description: What new turns get. Null follows the newest.
        candidate:
          description: Another version for some.
          anyOf:
            - type: object
              properties:
                version:
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                percent:
                  description: The share of tenants that get it. Of a tenant's own agent, that of users, or else of threads.
                  type: number
                  minimum: 0
                  maximum: 100
                tenants:
                  description: Tenants that get it whatever `percent` says. For shared agents.
                  maxItems: 1000
                  type: array
                  items:
                    type: string
                    format: uuid
                    pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
              required:
                - version
              additionalProperties: false
            - type: "null"
      required:
        - version
      additionalProperties: false
    Run:
      type: object
      properties:
        run_id:
          type: string
        turn_id:
          type: string
        resumed_from:
          type:
            - string
            - "null"
        thread_id:
          type: string
        agent:
          type: string
        agent_version:
          type: integer
          description: 0 for the built-in agent and the operator's graphs.
        status:
          type: string
          enum:
            - pending
            - running
            - success
            - interrupted
            - cancelled
            - error
        stop_reason:
          anyOf:
            - type: string
              enum:
                - completed
                - reply_cut
                - awaiting_input
                - budget_exhausted
                - cancelled
                - failed
                - limit_reached
            - type: "null"
        output:
          type:
            - string
            - "null"
        structured_response: {}
        interrupts:
          type: array
          items:
            $ref: "#/components/schemas/Interrupt"
          description: Those that were open when the run ended.
        error:
          anyOf:
            - type: object
              properties:
                code:
                  type: string
                detail:
                  type: string
              required:
                - code
                - detail
            - type: "null"
        usage:
          type: object
          properties:
            input_tokens:
              type: integer
            cached_input_tokens:
              type: integer
              description: The part of `input_tokens` that the provider read from its cache.
            cache_write_tokens:
              type: integer
              description: The part of `input_tokens` that the provider wrote to its cache.
            output_tokens:
              type: integer
            model_calls:
              type: integer
            unpriced_calls:
              type: integer
              description: Calls for which no price was known, and so are missing from `cost_usd`.
            cost_usd:
              type: number
          required:
            - input_tokens
            - cached_input_tokens
            - cache_write_tokens
            - output_tokens
            - model_calls
            - unpriced_calls
            - cost_usd
        feedback:
          anyOf:
            - $ref: "#/components/schemas/Feedback"
            - type: "null"
        after_seq:
          type: integer
          description: The cursor just before the run's first event.
        created_at:
          type: string
          format: date-time
        updated_at:
          type: string
          format: date-time
      required:
        - run_id
        - turn_id
        - resumed_from
        - thread_id
        - agent
        - agent_version
        - status
        - stop_reason
        - output
        - structured_response
        - interrupts
        - error
        - usage
        - feedback
        - after_seq
        - created_at
        - updated_at
    RunStats:
      type: object
      properties:
        agent:
          type: string
        agent_version:
          type: integer
        agent_shared:
          description: Whether `agent_version` counts the versions of a shared agent, and not of the tenant's own.
          type: boolean
        status:
          type: string
          enum:
            - pending
            - running
            - success
            - interrupted
            - cancelled
            - error
        error_code:
          type:
            - string
            - "null"
        user_id:
          type:
            - string
            - "null"
        day:
          description: In UTC.
          type: string
        runs:
          type: integer
        turns:
          type: integer
          description: The runs that opened a turn. The others resumed one.
        errors:
          type: integer
        cancelled:
          type: integer
        cost_usd:
          type: number
        unpriced_calls:
          type: integer
          description: Model calls that `cost_usd` lacks.
        p50_ms:
          anyOf:
            - type: integer
            - type: "null"
          description: Time spent executing, of the runs that have ended and were not cancelled.
        p95_ms:
          anyOf:
            - type: integer
            - type: "null"
        positive:
          type: integer
        negative:
          type: integer
      required:
        - runs
        - turns
        - errors
        - cancelled
        - cost_usd
        - unpriced_calls
        - p50_ms
        - p95_ms
        - positive
        - negative
    Schedule:
      type: object
      properties:
        schedule_id:
          type: string
        agent:
          description: Null if it has been deleted.
          type:
            - string
            - "null"
        content:
          description: Of a LangGraph cron, that of its last message.
        cron:
          type:
            - string
            - "null"
        at:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
        timezone:
          type:
            - string
            - "null"
        user_id:
          type:
            - string
            - "null"
        thread_id:
          type:
            - string
            - "null"
        enabled:
          type: boolean
        by_agent:
          type: boolean
          description: It is a follow-up that the agent scheduled.
        next_run_at:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
        failures:
          type: integer
          description: How many of its latest occurrences in a row were skipped or failed, up to 20.
        last_error:
          anyOf:
            - type: object
              properties:
                code:
                  type: string
                detail:
                  type: string
              required:
                - code
                - detail
            - type: "null"
          description: The cause of the latest of those.
        created_at:
          type: string
          format: date-time
      required:
        - schedule_id
        - agent
        - content
        - cron
        - at
        - timezone
        - user_id
        - thread_id
        - enabled
        - by_agent
        - next_run_at
        - failures
        - last_error
        - created_at
    SearchHit:
      type: object
      properties:
        path:
          type: string
        page:
          anyOf:
            - type: integer
            - type: "null"
          description: The page or slide, counted from 1.
        line:
          type: integer
          description: Where the passage starts, counted from 1 as `read_file` does.
        heading:
          description: The headings above it, or its sheet's name.
          type:
            - string
            - "null"
        text:
          type: string
          description: In a table, a later passage has the header row before what is at `line`.
        score:
          type: number
          description: Higher is better. It compares only hits of one search.
      required:
        - path
        - page
        - line
        - heading
        - text
        - score
    SearchResult:
      type: object
      properties:
        data:
          type: array
          items:
            $ref: "#/components/schemas/SearchHit"
          description: Best first.
        pending:
          type: integer
          description: How many files are not yet indexed, by words or by meaning.
        skipped:
          type: array
          items:
            type: object
            properties:
              path:
                type: string
              reason:
                type: string
            required:
              - path
              - reason
          description: The first 1000 files that cannot be indexed.
        ranked_by:
          type: string
          enum:
            - words
            - words_and_meaning
        warning:
          description: Why the search by meaning was left out, or is not complete.
          type:
            - string
            - "null"
      required:
        - data
        - pending
        - skipped
        - ranked_by
        - warning
    Secret:
      type: object
      properties:
        name:
          type: string
        allowed_hosts:
          anyOf:
            - type: array
              items:
                type: string
            - type: "null"
        updated_at:
          type: string
          format: date-time
        etag:
          type: string
          description: For `If-Match`. It changes with each save.
      required:
        - name
        - allowed_hosts
        - updated_at
        - etag
    Skill:
      type: object
      properties:
        name:
          type: string
        description:
          type: string
        path:
          type: string
        allowed_tools:
          type: array
          items:
            type: string
          description: What the skill says it uses. It grants nothing and lifts no gate.
        warnings:
          type: array
          items:
            type: string
      required:
        - name
        - description
        - path
        - allowed_tools
        - warnings
    StoreIndexInput:
      type: object
      properties:
        embeddings:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 512
              description: "`provider:model`."
            - type: object
              properties:
                base_url:
                  type: string
                  maxLength: 2048
                  description: Where the provider's API is, if not at its usual address.
                api_key:
                  description: Usually a placeholder for one of the tenant's secrets.
                  type: string
                  minLength: 1
                  maxLength: 8192
                headers:
                  description: Sent with every request. Values may hold placeholders.
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties:
                    type: string
                extra_body:
                  description: More fields for the request's body, in the provider's own terms.
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                api_version:
                  description: For azure_openai.
                  type: string
                  pattern: ^[\w.-]{1,40}$
                region:
                  description: For bedrock.
                  type: string
                  pattern: ^[a-z]{2,4}(-[a-z]+){1,2}-\d{1,2}$
                aws_access_key_id:
                  description: For bedrock, in place of api_key.
                  type: string
                  minLength: 1
                  maxLength: 8192
                aws_secret_access_key:
                  type: string
                  minLength: 1
                  maxLength: 8192
                aws_session_token:
                  type: string
                  minLength: 1
                  maxLength: 8192
                name:
                  type: string
                  minLength: 1
                  maxLength: 512
                  description: "`provider:model`."
                dimensions:
                  description: For a model that can give shorter vectors.
                  type: integer
                  minimum: 1
                  maximum: 8192
                query_prefix:
                  description: Put before each query, for a model that was trained so.
                  type: string
                  maxLength: 1000
                document_prefix:
                  description: Put before each passage.
                  type: string
                  maxLength: 1000
              required:
                - name
              additionalProperties: false
        fields:
          description: What is embedded of an item whose put names no fields. By default all of it.
          minItems: 1
          maxItems: 100
          type: array
          items:
            type: string
            maxLength: 256
      required:
        - embeddings
      additionalProperties: false
    StoreIndexState:
      type: object
      properties:
        embeddings:
          anyOf:
            - anyOf:
                - type: string
                  minLength: 1
                  maxLength: 512
                  description: "`provider:model`."
                - type: object
                  properties:
                    base_url:
                      type: string
                      maxLength: 2048
                      description: Where the provider's API is, if not at its usual address.
                    api_key:
                      description: Usually a placeholder for one of the tenant's secrets.
                      type: string
                      minLength: 1
                      maxLength: 8192
                    headers:
                      description: Sent with every request. Values may hold placeholders.
                      type: object
                      propertyNames:
                        type: string
                      additionalProperties:
                        type: string
                    extra_body:
                      description: More fields for the request's body, in the provider's own terms.
                      type: object
                      propertyNames:
                        type: string
                      additionalProperties: {}
                    api_version:
                      description: For azure_openai.
                      type: string
                      pattern: ^[\w.-]{1,40}$
                    region:
                      description: For bedrock.
                      type: string
                      pattern: ^[a-z]{2,4}(-[a-z]+){1,2}-\d{1,2}$
                    aws_access_key_id:
                      description: For bedrock, in place of api_key.
                      type: string
                      minLength: 1
                      maxLength: 8192
                    aws_secret_access_key:
                      type: string
                      minLength: 1
                      maxLength: 8192
                    aws_session_token:
                      type: string
                      minLength: 1
                      maxLength: 8192
                    name:
                      type: string
                      minLength: 1
                      maxLength: 512
                      description: "`provider:model`."
                    dimensions:
                      description: For a model that can give shorter vectors.
                      type: integer
                      minimum: 1
                      maximum: 8192
                    query_prefix:
                      description: Put before each query, for a model that was trained so.
                      type: string
                      maxLength: 1000
                    document_prefix:
                      description: Put before each passage.
                      type: string
                      maxLength: 1000
                  required:
                    - name
            - type: "null"
          description: With marks in place of credentials. Null for the operator's.
        fields:
          type: array
          items:
            type: string
        source:
          type: string
          enum:
            - tenant
            - operator
        pending:
          type: integer
          description: How many items have no vectors yet.
        warning:
          description: Why embedding them fails.
          type:
            - string
            - "null"
      required:
        - embeddings
        - fields
        - source
        - pending
        - warning
    StoreItem:
      type: object
      properties:
        namespace:
          type: array
          items:
            type: string
        key:
          type: string
        value:
          type: object
          additionalProperties: true
        created_at:
          type: string
          format: date-time
        updated_at:
          type: string
          format: date-time
        score:
          description: How well it matches the `query`.
          type: number
      required:
        - namespace
        - key
        - value
        - created_at
        - updated_at
    Tenant:
      type: object
      properties:
        tenant_id:
          type: string
        name:
          type: string
        external_id:
          type:
            - string
            - "null"
        metadata:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
        variables:
          type: object
          propertyNames:
            type: string
            pattern: ^[A-Za-z][\w-]{0,63}$
          additionalProperties:
            anyOf:
              - type: string
                maxLength: 16384
              - type: number
              - type: boolean
          description: The values of `${var.NAME}` in specs.
        limits:
          $ref: "#/components/schemas/Limits"
        use_operator_keys:
          type: boolean
        suspended:
          type: boolean
        allowed_origins:
          type: array
          items:
            type: string
        operator_allow:
          anyOf:
            - type: array
              items:
                type: string
            - type: "null"
        created_at:
          type: string
          format: date-time
        etag:
          type: string
          description: For `If-Match`. It changes with any setting.
      required:
        - tenant_id
        - name
        - external_id
        - metadata
        - variables
        - limits
        - use_operator_keys
        - suspended
        - allowed_origins
        - operator_allow
        - created_at
        - etag
    TenantAuditEntry:
      type: object
      properties:
        at:
          type: string
          format: date-time
        actor:
          type: object
          properties:
            type:
              type: string
              enum:
                - key
                - user
                - admin
                - system
            id:
              description: A key's or a user's. Null for the others, and once the user is erased.
              type:
                - string
                - "null"
            name:
              description: The key's name when it acted, or the user's id.
              type:
                - string
                - "null"
          required:
            - type
            - id
            - name
        action:
          type: string
          description: Such as `agent.saved` or `interrupt.answered`.
        target:
          type: object
          properties:
            type:
              type: string
            id:
              type:
                - string
                - "null"
          required:
            - type
            - id
        details:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
        tenant_id:
          description: Null for a change to what is the operator's own.
          type:
            - string
            - "null"
      required:
        - at
        - actor
        - action
        - target
        - details
        - tenant_id
    TenantRun:
      type: object
      properties:
        run_id:
          type: string
        turn_id:
          type: string
        resumed_from:
          type:
            - string
            - "null"
        thread_id:
          type: string
        agent:
          type: string
        agent_version:
          type: integer
          description: 0 for the built-in agent and the operator's graphs.
        status:
          type: string
          enum:
            - pending
            - running
            - success
            - interrupted
            - cancelled
            - error
        stop_reason:
          anyOf:
            - type: string
              enum:
                - completed
                - reply_cut
                - awaiting_input
                - budget_exhausted
                - cancelled
                - failed
                - limit_reached
            - type: "null"
        output:
          type:
            - string
            - "null"
        error:
          anyOf:
            - type: object
              properties:
                code:
                  type: string
                detail:
                  type: string
              required:
                - code
                - detail
            - type: "null"
        usage:
          type: object
          properties:
            input_tokens:
              type: integer
            cached_input_tokens:
              type: integer
              description: The part of `input_tokens` that the provider read from its cache.
            cache_write_tokens:
              type: integer
              description: The part of `input_tokens` that the provider wrote to its cache.
            output_tokens:
              type: integer
            model_calls:
              type: integer
            unpriced_calls:
              type: integer
              description: Calls for which no price was known, and so are missing from `cost_usd`.
            cost_usd:
              type: number
          required:
            - input_tokens
            - cached_input_tokens
            - cache_write_tokens
            - output_tokens
            - model_calls
            - unpriced_calls
            - cost_usd
        feedback:
          anyOf:
            - $ref: "#/components/schemas/Feedback"
            - type: "null"
        after_seq:
          type: integer
          description: The cursor just before the run's first event.
        created_at:
          type: string
          format: date-time
        updated_at:
          type: string
          format: date-time
        agent_shared:
          type: boolean
          description: Whether `agent_version` counts the versions of a shared agent, and not of the tenant's own.
        user_id:
          type:
            - string
            - "null"
        thread_title:
          type:
            - string
            - "null"
        active_ms:
          type: integer
          description: The time that it was executing.
        tenant_id:
          type: string
      required:
        - run_id
        - turn_id
        - resumed_from
        - thread_id
        - agent
        - agent_version
        - status
        - stop_reason
        - output
        - error
        - usage
        - feedback
        - after_seq
        - created_at
        - updated_at
        - agent_shared
        - user_id
        - thread_title
        - active_ms
        - tenant_id
    TenantRunStats:
      type: object
      properties:
        agent:
          type: string
        agent_version:
          type: integer
        agent_shared:
          description: Whether `agent_version` counts the versions of a shared agent, and not of the tenant's own.
          type: boolean
        status:
          type: string
          enum:
            - pending
            - running
            - success
            - interrupted
            - cancelled
            - error
        error_code:
          type:
            - string
            - "null"
        user_id:
          type:
            - string
            - "null"
        day:
          description: In UTC.
          type: string
        runs:
          type: integer
        turns:
          type: integer
          description: The runs that opened a turn. The others resumed one.
        errors:
          type: integer
        cancelled:
          type: integer
        cost_usd:
          type: number
        unpriced_calls:
          type: integer
          description: Model calls that `cost_usd` lacks.
        p50_ms:
          anyOf:
            - type: integer
            - type: "null"
          description: Time spent executing, of the runs that have ended and were not cancelled.
        p95_ms:
          anyOf:
            - type: integer
            - type: "null"
        positive:
          type: integer
        negative:
          type: integer
        tenant_id:
          description: Null in a row for an agent that all tenants have.
          type:
            - string
            - "null"
      required:
        - runs
        - turns
        - errors
        - cancelled
        - cost_usd
        - unpriced_calls
        - p50_ms
        - p95_ms
        - positive
        - negative
    TenantUsageRow:
      type: object
      properties:
        day:
          description: In UTC.
          type: string
        model:
          type: string
        agent:
          type: string
        user_id:
          description: Null for threads without a user, and for erased users.
          type:
            - string
            - "null"
        thread_id:
          description: Null for deleted threads.
          type:
            - string
            - "null"
        input_tokens:
          type: integer
        cached_input_tokens:
          type: integer
          description: The part of `input_tokens` that the provider read from its cache.
        cache_write_tokens:
          type: integer
          description: The part of `input_tokens` that the provider wrote to its cache.
        output_tokens:
          type: integer
        model_calls:
          type: integer
        unpriced_calls:
          type: integer
          description: Calls for which no price was known, and so are missing from `cost_usd`.
        cost_usd:
          type: number
        tenant_id:
          type: string
          format: uuid
          pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
        name:
          type: string
        external_id:
          type:
            - string
            - "null"
      required:
        - input_tokens
        - cached_input_tokens
        - cache_write_tokens
        - output_tokens
        - model_calls
        - unpriced_calls
        - cost_usd
        - tenant_id
        - name
        - external_id
    Thread:
      type: object
      properties:
        thread_id:
          type: string
        title:
          description: The one that was set, or else the start of the first message.
          type:
            - string
            - "null"
        agent:
          type: string
        agent_version:
          anyOf:
            - type: integer
            - type: "null"
          description: The version that the thread is pinned to, if any.
        user_id:
          type:
            - string
            - "null"
        parent_thread_id:
          description: Of an async task's thread, the thread that started it.
          type:
            - string
            - "null"
        subagent:
          description: Of an async task's thread, the subagent that works in it.
          type:
            - string
            - "null"
        status:
          type: string
          enum:
            - idle
            - busy
            - interrupted
            - error
        metadata:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
        created_at:
          type: string
          format: date-time
        updated_at:
          type: string
          format: date-time
      required:
        - thread_id
        - title
        - agent
        - agent_version
        - user_id
        - parent_thread_id
        - subagent
        - status
        - metadata
        - created_at
        - updated_at
    TranscriptMessage:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          description: "`human`, `ai` or `tool`, or `system` where a LangGraph client sent one."
        content:
          anyOf:
            - type: string
            - type: array
              items: {}
        tool_calls:
          type: array
          items:
            type: object
            properties:
              id:
                type: string
              name:
                type: string
              args: {}
            required:
              - id
              - name
              - args
        tool_call_id:
          type: string
        name:
          type: string
        status:
          type: string
          enum:
            - success
            - error
        stopped:
          description: The reply was cut short by a cancel.
          type: boolean
          const: true
        cut_by:
          description: The finish reason of a reply that `max_tokens` or a filter cut off.
          type: string
        task_report:
          description: The server wrote this human message, to say that an async task has ended. No caller can set it.
          type: object
          properties:
            task_id:
              type: string
            subagent:
              type: string
            status:
              type: string
          required:
            - task_id
            - subagent
            - status
        created_at:
          type: string
          format: date-time
        run_id:
          description: Null in a copied thread, and for a message that a state update added.
          type:
            - string
            - "null"
      required:
        - id
        - type
        - content
        - created_at
        - run_id
    Trigger:
      type: object
      properties:
        trigger_id:
          type: string
        url:
          type: string
          description: Give this to the sender.
        agent:
          type: string
          pattern: ^[A-Za-z0-9_][\w-]{0,63}$
        content:
          type: string
          minLength: 1
          maxLength: 65536
          description: What the agent is to do. The payload follows it, as data.
        verify:
          type: object
          properties:
            scheme:
              type: string
              enum:
                - standard_webhooks
                - github
                - stripe
                - slack
            secret:
              type: string
              pattern: ^\$\{secret\.[\w.-]{1,64}\}$
          required:
            - scheme
            - secret
        thread_key:
          description: Deliveries with the same value here, and the same user, share a thread.
          anyOf:
            - type: string
              maxLength: 256
              pattern: ^\/
            - type: "null"
        user_key:
          description: Where the payload names the thread's user.
          anyOf:
            - type: string
              maxLength: 256
              pattern: ^\/
            - type: "null"
        enabled:
          type: boolean
        failures:
          type: integer
          description: How many of its latest occurrences in a row were skipped or failed, up to 20.
        last_error:
          anyOf:
            - type: object
              properties:
                code:
                  type: string
                detail:
                  type: string
              required:
                - code
                - detail
            - type: "null"
          description: The cause of the latest of those.
        created_at:
          type: string
          format: date-time
      required:
        - trigger_id
        - url
        - agent
        - content
        - verify
        - enabled
        - failures
        - last_error
        - created_at
    UsageRow:
      type: object
      properties:
        day:
          description: In UTC.
          type: string
        model:
          type: string
        agent:
          type: string
        user_id:
          description: Null for threads without a user, and for erased users.
          type:
            - string
            - "null"
        thread_id:
          description: Null for deleted threads.
          type:
            - string
            - "null"
        input_tokens:
          type: integer
        cached_input_tokens:
          type: integer
          description: The part of `input_tokens` that the provider read from its cache.
        cache_write_tokens:
          type: integer
          description: The part of `input_tokens` that the provider wrote to its cache.
        output_tokens:
          type: integer
        model_calls:
          type: integer
        unpriced_calls:
          type: integer
          description: Calls for which no price was known, and so are missing from `cost_usd`.
        cost_usd:
          type: number
      required:
        - input_tokens
        - cached_input_tokens
        - cache_write_tokens
        - output_tokens
        - model_calls
        - unpriced_calls
        - cost_usd
    Webhook:
      type: object
      properties:
        webhook_id:
          type: string
          format: uuid
          pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
        url:
          type: string
        events:
          type: array
          items:
            type: string
            enum:
              - run.ended
              - interrupt.requested
              - budget.threshold
        created_at:
          type: string
          format: date-time
      required:
        - webhook_id
        - url
        - events
        - created_at
    WebhookDelivery:
      type: object
      properties:
        delivery_id:
          type: string
          format: uuid
          pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          description: The request's `webhook-id`.
        type:
          type: string
        status:
          type: string
          enum:
            - pending
            - delivered
            - failed
          description: "`failed` has been given up."
        tries:
          type: integer
        last_error:
          type:
            - string
            - "null"
        thread_id:
          type:
            - string
            - "null"
        created_at:
          type: string
          format: date-time
        ended_at:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
      required:
        - delivery_id
        - type
        - status
        - tries
        - last_error
        - thread_id
        - created_at
        - ended_at
    WebhookPayload:
      oneOf:
        - type: object
          properties:
            type:
              type: string
              const: run.ended
            timestamp:
              type: string
              format: date-time
            data:
              $ref: "#/components/schemas/Run"
            tenant_id:
              description: Only for the operator's webhooks.
              type: string
              format: uuid
              pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          required:
            - type
            - timestamp
            - data
        - type: object
          properties:
            type:
              type: string
              const: interrupt.requested
            timestamp:
              type: string
              format: date-time
            data:
              $ref: "#/components/schemas/Interrupt"
            tenant_id:
              description: Only for the operator's webhooks.
              type: string
              format: uuid
              pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          required:
            - type
            - timestamp
            - data
        - type: object
          properties:
            type:
              type: string
              const: budget.threshold
            timestamp:
              type: string
              format: date-time
            data:
              type: object
              properties:
                limit:
                  type: string
                  enum:
                    - monthly_tokens
                    - monthly_usd
                percent:
                  type: integer
                  description: 80 or 100.
                user_id:
                  description: Whose `per_user` budget it is. Null for the tenant's.
                  type:
                    - string
                    - "null"
              required:
                - limit
                - percent
                - user_id
            tenant_id:
              description: Only for the operator's webhooks.
              type: string
              format: uuid
              pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
          required:
            - type
            - timestamp
            - data
      description: What a webhook's URL receives by POST.
