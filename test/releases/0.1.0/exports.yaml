# Written by `npm run freeze`.
entries:
  deephost FileTree: {}
  deephost Config: {}
  deephost defineConfig:
    type: function
    takes:
      type: object
      properties:
        "0":
          $ref: Config
      required:
        - "0"
    gives: {}
  deephost MiddlewareFactory: {}
  deephost OperatorSubagent: {}
  deephost RunScope: {}
  deephost runScope:
    type: function
    takes:
      type: object
      properties:
        "0":
          type: object
          properties:
            configurable:
              type: object
              properties: {}
              required: []
              additionalProperties: {}
          required: []
      required:
        - "0"
    gives:
      $ref: RunScope
  deephost Server: {}
  deephost ServerOptions: {}
  deephost createServer:
    type: function
    takes:
      type: object
      properties:
        "0":
          $ref: Config
        "1":
          type: object
          properties:
            env:
              type: object
              properties: {}
              required: []
              additionalProperties:
                anyOf:
                  - type: undefined
                  - type: string
            role:
              anyOf:
                - type: string
                  const: all
                - type: string
                  const: api
                - type: string
                  const: worker
            logStream:
              type: DestinationStream
          required: []
      required: []
    gives:
      $ref: Server
  deephost/client Scope: {}
  deephost/client Agent: {}
  deephost/client AgentSummary: {}
  deephost/client AgentVersion: {}
  deephost/client EffectiveRole: {}
  deephost/client Page: {}
  deephost/client CreatedKey: {}
  deephost/client Key: {}
  deephost/client NewKey: {}
  deephost/client Token: {}
  deephost/client EventType: {}
  deephost/client FileInfo: {}
  deephost/client OwnerQuery: {}
  deephost/client Skill: {}
  deephost/client DecisionType: {}
  deephost/client Interrupt: {}
  deephost/client InterruptStatus: {}
  deephost/client Limits: {}
  deephost/client Message: {}
  deephost/client NewMessage: {}
  deephost/client Plan: {}
  deephost/client PlanTask: {}
  deephost/client Run: {}
  deephost/client Secret: {}
  deephost/client ItemAddress: {}
  deephost/client NewItem: {}
  deephost/client StoreItem: {}
  deephost/client Reencryption: {}
  deephost/client Tenant: {}
  deephost/client TenantPatch: {}
  deephost/client TenantWithKey: {}
  deephost/client Thread: {}
  deephost/client ThreadPatch: {}
  deephost/client Allowance: {}
  deephost/client TenantUsageRow: {}
  deephost/client NewWebhook: {}
  deephost/client Webhook: {}
  deephost/client AgentSpec: {}
  deephost/client NewThread: {}
  deephost/client ThreadQuery: {}
  deephost/client NewToken: {}
  deephost/client NewSecret: {}
  deephost/client NewTenant: {}
  deephost/client ItemSearch: {}
  deephost/client NamespaceSearch: {}
  deephost/client InterruptQuery: {}
  deephost/client UsageQuery: {}
  deephost/client AdminUsageQuery: {}
  deephost/client UsageRow: {}
  deephost/client CreatedWebhook: {}
  deephost/client Paging: {}
  deephost/client Answer: {}
  deephost/client Decision: {}
  deephost/client Resume: {}
  deephost/client Todo: {}
  deephost/client RunEnding: {}
  deephost/client ThreadEvent: {}
  deephost/client EventOf: {}
  deephost/client Archive: {}
  deephost/client Client: {}
  deephost/client createClient:
    type: function
    takes:
      type: object
      properties:
        "0":
          $ref: ClientOptions
      required:
        - "0"
    gives:
      $ref: Client
  deephost/client EventPage: {}
  deephost/client Once: {}
  deephost/client ApiError:
    type: function
    takes:
      type: object
      properties:
        "0":
          type: object
          properties:
            status:
              type: number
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
        "1":
          type: number
      required:
        - "0"
    gives:
      type: object
      properties:
        name:
          type: string
          const: ApiError
        status:
          type: number
        code:
          anyOf:
            - type: string
              const: budget_exhausted
            - type: string
              const: conflict
            - type: string
              const: cursor_expired
            - type: string
              const: forbidden
            - type: string
              const: http_error
            - type: string
              const: internal
            - type: string
              const: interrupt_closed
            - type: string
              const: invalid
            - type: string
              const: not_found
            - type: string
              const: precondition_failed
            - type: string
              const: queue_full
            - type: string
              const: quota_exceeded
            - type: string
              const: rate_limited
            - type: string
              const: storage_exhausted
            - type: string
              const: tenant_suspended
            - type: string
              const: thread_busy
            - type: string
              const: thread_paused
            - type: string
              const: too_large
            - type: string
              const: unauthorized
            - type: string
              const: unavailable
            - type: string
              const: unparsable
            - type: string
              const: unsupported_media_type
            - type: string
              const: upgrade_required
        title:
          type: string
        retryAfterSeconds:
          anyOf:
            - type: undefined
            - type: number
        message:
          type: string
        stack:
          type: string
        cause: {}
      required:
        - name
        - status
        - code
        - title
        - retryAfterSeconds
        - message
  deephost/client ConnectionError:
    type: function
    takes:
      type: object
      properties:
        "0":
          type: string
        "1": {}
      required:
        - "0"
        - "1"
    gives:
      type: object
      properties:
        name:
          type: string
          const: ConnectionError
        message:
          type: string
        stack:
          type: string
        cause: {}
      required:
        - name
        - message
  deephost/client isRefusal:
    type: function
    takes:
      type: object
      properties:
        "0": {}
        "1":
          anyOf:
            - type: string
              const: budget_exhausted
            - type: string
              const: conflict
            - type: string
              const: cursor_expired
            - type: string
              const: forbidden
            - type: string
              const: http_error
            - type: string
              const: internal
            - type: string
              const: interrupt_closed
            - type: string
              const: invalid
            - type: string
              const: not_found
            - type: string
              const: precondition_failed
            - type: string
              const: queue_full
            - type: string
              const: quota_exceeded
            - type: string
              const: rate_limited
            - type: string
              const: storage_exhausted
            - type: string
              const: tenant_suspended
            - type: string
              const: thread_busy
            - type: string
              const: thread_paused
            - type: string
              const: too_large
            - type: string
              const: unauthorized
            - type: string
              const: unavailable
            - type: string
              const: unparsable
            - type: string
              const: unsupported_media_type
            - type: string
              const: upgrade_required
      required:
        - "0"
        - "1"
    gives:
      type: boolean
  deephost/client FileContent: {}
  deephost/client FileOwner: {}
  deephost/client Precondition: {}
  deephost/client fold:
    type: function
    takes:
      type: object
      properties:
        "0": {}
        "1": {}
      required:
        - "0"
        - "1"
    gives:
      $ref: ThreadView
  deephost/client Listing: {}
  deephost/client ConnectionState: {}
  deephost/client EventFilter: {}
  deephost/client StreamControl: {}
  deephost/client ClientOptions: {}
  deephost/client AgentView: {}
  deephost/client MessageView: {}
  deephost/client RunView: {}
  deephost/client SubagentView: {}
  deephost/client ThreadView: {}
  deephost/client ToolCallView: {}
  deephost/client createView:
    type: function
    takes:
      type: object
      properties:
        "0": {}
      required: []
    gives:
      $ref: ThreadView
  deephost/client textOf:
    type: function
    takes:
      type: object
      properties:
        "0":
          anyOf:
            - type: string
            - type: array
              items: {}
      required: []
    gives:
      type: string
  deephost/client ViewOptions: {}
definitions:
  FileTree:
    type: object
    properties:
      stat:
        type: function
        takes:
          type: object
          properties:
            "0":
              type: string
          required:
            - "0"
        gives:
          type: Promise
          items:
            anyOf:
              - type: undefined
              - $ref: FileInfo
      read:
        type: function
        takes:
          type: object
          properties:
            "0":
              type: string
            "1":
              type: number
          required:
            - "0"
        gives:
          type: Promise
          items:
            type: object
            properties:
              content:
                type: Buffer
              path:
                type: string
              size:
                type: number
              etag:
                type: string
              updated_at:
                type: string
            required:
              - content
              - path
              - size
              - etag
              - updated_at
      readEach:
        type: function
        takes:
          type: object
          properties:
            "0":
              anyOf:
                - type: array
                  items:
                    $ref: FileInfo
                - type: AsyncIterable
                  items:
                    $ref: FileInfo
            "1":
              type: number
          required:
            - "0"
        gives:
          type: AsyncIterable
          items:
            type: object
            properties:
              content:
                type: Buffer
              path:
                type: string
              size:
                type: number
              etag:
                type: string
              updated_at:
                type: string
            required:
              - content
              - path
              - size
              - etag
              - updated_at
      write:
        type: function
        takes:
          type: object
          properties:
            "0":
              type: string
            "1":
              anyOf:
                - type: string
                - type: Uint8Array
                  items:
                    anyOf:
                      - type: ArrayBuffer
                      - type: SharedArrayBuffer
            "2":
              type: function
              takes:
                type: object
                properties:
                  "0":
                    anyOf:
                      - type: undefined
                      - $ref: FileInfo
                required:
                  - "0"
              gives: {}
          required:
            - "0"
            - "1"
        gives:
          type: Promise
          items:
            type: object
            properties:
              path:
                type: string
              size:
                type: number
              etag:
                type: string
              updated_at:
                type: string
              created:
                type: boolean
            required:
              - path
              - size
              - etag
              - updated_at
              - created
      update:
        type: function
        takes:
          type: object
          properties:
            "0":
              type: string
            "1":
              type: function
              takes:
                type: object
                properties:
                  "0":
                    type: Buffer
                required:
                  - "0"
              gives:
                type: Buffer
          required:
            - "0"
            - "1"
        gives:
          type: Promise
          items:
            $ref: FileInfo
      delete:
        type: function
        takes:
          type: object
          properties:
            "0":
              type: string
            "1":
              type: function
              takes:
                type: object
                properties:
                  "0":
                    anyOf:
                      - type: undefined
                      - $ref: FileInfo
                required:
                  - "0"
              gives: {}
          required:
            - "0"
        gives:
          type: Promise
          items:
            type: number
      ls:
        type: function
        takes:
          type: object
          properties:
            "0":
              type: string
          required: []
        gives:
          type: AsyncIterable
          items:
            type: object
            properties:
              path:
                type: string
              size:
                anyOf:
                  - type: "null"
                  - type: number
            required:
              - path
              - size
      walk:
        type: function
        takes:
          type: object
          properties:
            "0":
              type: string
            "1":
              type: string
          required: []
        gives:
          type: AsyncIterable
          items:
            $ref: FileInfo
      glob:
        type: function
        takes:
          type: object
          properties:
            "0":
              type: string
            "1":
              type: string
            "2":
              type: string
          required:
            - "0"
        gives:
          type: AsyncIterable
          items:
            $ref: FileInfo
      describe:
        type: function
        takes:
          type: object
          properties:
            "0":
              type: string
          required:
            - "0"
        gives:
          type: object
          properties:
            folder:
              type: string
            readOnly:
              type: boolean
            lacksUser:
              anyOf:
                - type: boolean
                  const: false
                - type: boolean
                  const: true
            scope:
              anyOf:
                - type: string
                  const: agent
                - type: string
                  const: tenant
                - type: string
                  const: thread
                - type: string
                  const: user
            owner:
              type: string
            writable:
              type: boolean
          required:
            - folder
            - readOnly
            - scope
            - owner
            - writable
      stash:
        type: function
        takes:
          type: object
          properties:
            "0":
              type: string
            "1":
              anyOf:
                - type: string
                - type: Uint8Array
                  items:
                    anyOf:
                      - type: ArrayBuffer
                      - type: SharedArrayBuffer
          required:
            - "0"
            - "1"
        gives:
          type: Promise
          items:
            $ref: FileInfo
    required:
      - stat
      - read
      - readEach
      - write
      - update
      - delete
      - ls
      - walk
      - glob
      - describe
      - stash
  Config:
    type: object
    properties:
      tools:
        type: array
        items:
          type: StructuredToolInterface
      subagents:
        type: array
        items:
          $ref: OperatorSubagent
      interrupt_on:
        type: object
        properties: {}
        required: []
        additionalProperties:
          anyOf:
            - type: boolean
              const: false
            - type: boolean
              const: true
            - type: object
              properties:
                allowed_decisions:
                  type: array
                  items:
                    $ref: DecisionType
                description:
                  type: string
                expires_in_seconds:
                  type: number
                approver:
                  anyOf:
                    - type: string
                      const: tenant
                    - type: string
                      const: user
              required: []
      middleware:
        type: object
        properties: {}
        required: []
        additionalProperties:
          $ref: MiddlewareFactory
      mcp_servers:
        type: object
        properties: {}
        required: []
        additionalProperties:
          anyOf:
            - type: object
              properties:
                timeout_seconds:
                  type: number
                idempotent:
                  anyOf:
                    - type: boolean
                      const: false
                    - type: boolean
                      const: true
                    - type: array
                      items:
                        type: string
                transport:
                  type: string
                  const: http
                url:
                  type: string
                headers:
                  type: object
                  properties: {}
                  required: []
                  additionalProperties:
                    type: string
              required:
                - url
            - type: object
              properties:
                timeout_seconds:
                  type: number
                idempotent:
                  anyOf:
                    - type: boolean
                      const: false
                    - type: boolean
                      const: true
                    - type: array
                      items:
                        type: string
                transport:
                  type: string
                  const: stdio
                command:
                  type: string
                args:
                  type: array
                  items:
                    type: string
                env:
                  type: object
                  properties: {}
                  required: []
                  additionalProperties:
                    type: string
                cwd:
                  type: string
              required:
                - transport
                - command
      agents:
        type: object
        properties: {}
        required: []
        additionalProperties:
          $ref: AgentSpec
    required: []
  MiddlewareFactory:
    type: function
    takes:
      type: object
      properties:
        "0":
          type: object
          properties: {}
          required: []
          additionalProperties: {}
      required:
        - "0"
    gives:
      type: AgentMiddleware
  OperatorSubagent:
    anyOf:
      - type: object
        properties:
          name:
            type: string
          description:
            type: string
          runnable:
            anyOf:
              - type: ReactAgent
              - type: Runnable
        required:
          - name
          - description
          - runnable
      - type: object
        properties:
          name:
            type: string
          description:
            type: string
          run:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: string
                "1":
                  type: LangGraphRunnableConfig
              required:
                - "0"
                - "1"
            gives:
              anyOf:
                - type: string
                - type: Promise
                  items:
                    type: string
        required:
          - name
          - description
          - run
  RunScope:
    type: object
    properties:
      tenant_id:
        type: string
      user_id:
        anyOf:
          - type: "null"
          - type: string
      thread_id:
        type: string
      run_id:
        type: string
      idempotency_key:
        type: string
      secret:
        type: function
        takes:
          type: object
          properties:
            "0":
              type: string
          required:
            - "0"
        gives:
          type: string
      files:
        type: object
        properties:
          stat:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: string
              required:
                - "0"
            gives:
              type: Promise
              items:
                anyOf:
                  - type: undefined
                  - $ref: FileInfo
          read:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: string
                "1":
                  type: number
              required:
                - "0"
            gives:
              type: Promise
              items:
                type: object
                properties:
                  content:
                    type: Buffer
                  path:
                    type: string
                  size:
                    type: number
                  etag:
                    type: string
                  updated_at:
                    type: string
                required:
                  - content
                  - path
                  - size
                  - etag
                  - updated_at
          readEach:
            type: function
            takes:
              type: object
              properties:
                "0":
                  anyOf:
                    - type: array
                      items:
                        $ref: FileInfo
                    - type: AsyncIterable
                      items:
                        $ref: FileInfo
                "1":
                  type: number
              required:
                - "0"
            gives:
              type: AsyncIterable
              items:
                type: object
                properties:
                  content:
                    type: Buffer
                  path:
                    type: string
                  size:
                    type: number
                  etag:
                    type: string
                  updated_at:
                    type: string
                required:
                  - content
                  - path
                  - size
                  - etag
                  - updated_at
          write:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: string
                "1":
                  anyOf:
                    - type: string
                    - type: Uint8Array
                      items:
                        anyOf:
                          - type: ArrayBuffer
                          - type: SharedArrayBuffer
                "2":
                  type: function
                  takes:
                    type: object
                    properties:
                      "0":
                        anyOf:
                          - type: undefined
                          - $ref: FileInfo
                    required:
                      - "0"
                  gives: {}
              required:
                - "0"
                - "1"
            gives:
              type: Promise
              items:
                type: object
                properties:
                  path:
                    type: string
                  size:
                    type: number
                  etag:
                    type: string
                  updated_at:
                    type: string
                  created:
                    type: boolean
                required:
                  - path
                  - size
                  - etag
                  - updated_at
                  - created
          update:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: string
                "1":
                  type: function
                  takes:
                    type: object
                    properties:
                      "0":
                        type: Buffer
                    required:
                      - "0"
                  gives:
                    type: Buffer
              required:
                - "0"
                - "1"
            gives:
              type: Promise
              items:
                $ref: FileInfo
          delete:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: string
                "1":
                  type: function
                  takes:
                    type: object
                    properties:
                      "0":
                        anyOf:
                          - type: undefined
                          - $ref: FileInfo
                    required:
                      - "0"
                  gives: {}
              required:
                - "0"
            gives:
              type: Promise
              items:
                type: number
          ls:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: string
              required: []
            gives:
              type: AsyncIterable
              items:
                type: object
                properties:
                  path:
                    type: string
                  size:
                    anyOf:
                      - type: "null"
                      - type: number
                required:
                  - path
                  - size
          walk:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: string
                "1":
                  type: string
              required: []
            gives:
              type: AsyncIterable
              items:
                $ref: FileInfo
          glob:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: string
                "1":
                  type: string
                "2":
                  type: string
              required:
                - "0"
            gives:
              type: AsyncIterable
              items:
                $ref: FileInfo
          describe:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: string
              required:
                - "0"
            gives:
              type: object
              properties:
                folder:
                  type: string
                readOnly:
                  type: boolean
                lacksUser:
                  anyOf:
                    - type: boolean
                      const: false
                    - type: boolean
                      const: true
                scope:
                  anyOf:
                    - type: string
                      const: agent
                    - type: string
                      const: tenant
                    - type: string
                      const: thread
                    - type: string
                      const: user
                owner:
                  type: string
                writable:
                  type: boolean
              required:
                - folder
                - readOnly
                - scope
                - owner
                - writable
          stash:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: string
                "1":
                  anyOf:
                    - type: string
                    - type: Uint8Array
                      items:
                        anyOf:
                          - type: ArrayBuffer
                          - type: SharedArrayBuffer
              required:
                - "0"
                - "1"
            gives:
              type: Promise
              items:
                $ref: FileInfo
          execute:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: string
                "1":
                  type: AbortSignal
              required:
                - "0"
            gives:
              type: Promise
              items:
                type: ExecuteResponse
        required:
          - stat
          - read
          - readEach
          - write
          - update
          - delete
          - ls
          - walk
          - glob
          - describe
          - stash
      plan:
        type: object
        properties:
          tasks:
            type: function
            takes:
              type: object
              properties: {}
              required: []
            gives:
              type: Promise
              items:
                type: array
                items:
                  $ref: PlanTask
          add:
            type: function
            takes:
              type: object
              properties:
                "0":
                  anyOf:
                    - type: array
                      items:
                        type: object
                        properties:
                          id:
                            type: string
                          objective:
                            type: string
                          capability:
                            type: string
                          depends_on:
                            anyOf:
                              - type: "null"
                              - type: array
                                items:
                                  type: string
                        required:
                          - id
                          - objective
                          - capability
                    - type: object
                      properties:
                        id:
                          type: string
                        objective:
                          type: string
                        capability:
                          type: string
                        depends_on:
                          anyOf:
                            - type: "null"
                            - type: array
                              items:
                                type: string
                      required:
                        - id
                        - objective
                        - capability
              required:
                - "0"
            gives:
              type: Promise
              items: {}
        required:
          - tasks
          - add
    required:
      - tenant_id
      - user_id
      - thread_id
      - run_id
      - idempotency_key
      - secret
      - files
      - plan
  Server:
    type: object
    properties:
      start:
        type: function
        takes:
          type: object
          properties: {}
          required: []
        gives:
          type: Promise
          items:
            type: string
      stop:
        type: function
        takes:
          type: object
          properties: {}
          required: []
        gives:
          type: Promise
          items: {}
      adminKey:
        type: string
    required:
      - start
      - stop
      - adminKey
  ServerOptions:
    type: object
    properties:
      env:
        type: object
        properties: {}
        required: []
        additionalProperties:
          anyOf:
            - type: undefined
            - type: string
      role:
        anyOf:
          - type: string
            const: all
          - type: string
            const: api
          - type: string
            const: worker
      logStream:
        type: DestinationStream
    required:
      - env
  Scope:
    anyOf:
      - type: string
        const: approve
      - type: string
        const: manage
      - type: string
        const: read
      - type: string
        const: run
      - type: string
        const: tokens
  Agent:
    type: object
    properties:
      name:
        type: string
      version:
        type: number
      spec:
        type: object
        properties: {}
        required: []
        additionalProperties: {}
      effective:
        type: object
        properties: {}
        required: []
        additionalProperties:
          $ref: EffectiveRole
    required:
      - name
      - version
      - spec
      - effective
  AgentSummary:
    type: object
    properties:
      name:
        type: string
      version:
        type: number
      source:
        anyOf:
          - type: string
            const: built_in
          - type: string
            const: operator
          - type: string
            const: tenant
      updated_at:
        anyOf:
          - type: "null"
          - type: string
    required:
      - name
      - version
      - source
      - updated_at
  AgentVersion:
    type: object
    properties:
      name:
        type: string
      version:
        type: number
      spec:
        type: object
        properties: {}
        required: []
        additionalProperties: {}
      created_at:
        anyOf:
          - type: "null"
          - type: string
    required:
      - name
      - version
      - spec
      - created_at
  EffectiveRole:
    type: object
    properties:
      tools:
        type: array
        items:
          type: string
      interrupt_on:
        type: object
        properties: {}
        required: []
        additionalProperties:
          type: object
          properties:
            allowed_decisions:
              type: array
              items:
                $ref: DecisionType
            approver:
              anyOf:
                - type: string
                  const: tenant
                - type: string
                  const: user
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
          properties: {}
          required: []
          additionalProperties: {}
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
    required:
      - tools
      - interrupt_on
      - permissions
      - skills
      - read_only
      - warnings
  Page:
    type: object
    properties:
      data:
        type: array
        items: {}
      next_cursor:
        anyOf:
          - type: "null"
          - type: string
    required:
      - data
      - next_cursor
  CreatedKey:
    type: object
    properties:
      key_id:
        type: string
      name:
        type: string
      scopes:
        type: array
        items:
          $ref: Scope
      created_at:
        type: string
      api_key:
        type: string
    required:
      - key_id
      - name
      - scopes
      - created_at
      - api_key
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
          $ref: Scope
      created_at:
        type: string
    required:
      - key_id
      - name
      - scopes
      - created_at
  NewKey:
    type: object
    properties:
      name:
        type: string
      scopes:
        type: array
        items:
          $ref: Scope
    required:
      - name
      - scopes
  Token:
    type: object
    properties:
      token:
        type: string
      expires_at:
        type: string
      scopes:
        type: array
        items:
          $ref: Scope
    required:
      - token
      - expires_at
      - scopes
  EventType:
    anyOf:
      - type: string
        const: custom
      - type: string
        const: interrupt
      - type: string
        const: messages
      - type: string
        const: run
      - type: string
        const: subagent
      - type: string
        const: tools
      - type: string
        const: updates
      - type: string
        const: warning
  FileInfo:
    type: object
    properties:
      path:
        type: string
      size:
        type: number
      etag:
        type: string
      updated_at:
        type: string
    required:
      - path
      - size
      - etag
      - updated_at
  OwnerQuery:
    type: object
    properties:
      user_id:
        type: string
      agent:
        type: string
    required: []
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
  DecisionType:
    anyOf:
      - type: string
        const: approve
      - type: string
        const: edit
      - type: string
        const: reject
      - type: string
        const: respond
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
        anyOf:
          - type: string
            const: approval
          - type: string
            const: client_tool
          - type: string
            const: custom
      ns:
        type: array
        items:
          type: string
      agent:
        type: string
      tool:
        anyOf:
          - type: "null"
          - type: string
      tool_call_id:
        anyOf:
          - type: "null"
          - type: string
      args:
        anyOf:
          - type: "null"
          - type: object
            properties: {}
            required: []
            additionalProperties: {}
      description:
        type: string
      value: {}
      allowed_decisions:
        type: array
        items:
          $ref: DecisionType
      approver:
        anyOf:
          - type: string
            const: tenant
          - type: string
            const: user
      status:
        $ref: InterruptStatus
      decision:
        type: object
        properties:
          type:
            $ref: DecisionType
          args:
            type: object
            properties: {}
            required: []
            additionalProperties: {}
          message:
            type: string
          value: {}
        required:
          - type
      decided_by:
        type: object
        properties:
          key_id:
            type: string
          user_id:
            anyOf:
              - type: "null"
              - type: string
        required:
          - key_id
          - user_id
      decided_at:
        type: string
      created_at:
        type: string
      expires_at:
        anyOf:
          - type: "null"
          - type: string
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
  InterruptStatus:
    anyOf:
      - type: string
        const: answered
      - type: string
        const: expired
      - type: string
        const: open
      - type: string
        const: withdrawn
  Limits:
    type: object
    properties:
      max_concurrent_runs:
        type: number
      max_queued_runs:
        type: number
      requests_per_minute:
        type: number
      monthly_tokens:
        anyOf:
          - type: "null"
          - type: number
      storage_bytes:
        type: number
      event_retention_days:
        type: number
      thread_retention_days:
        anyOf:
          - type: "null"
          - type: number
      per_user:
        type: object
        properties:
          max_concurrent_runs:
            anyOf:
              - type: "null"
              - type: number
          requests_per_minute:
            anyOf:
              - type: "null"
              - type: number
          monthly_tokens:
            anyOf:
              - type: "null"
              - type: number
        required:
          - max_concurrent_runs
          - requests_per_minute
          - monthly_tokens
    required:
      - max_concurrent_runs
      - max_queued_runs
      - requests_per_minute
      - monthly_tokens
      - storage_bytes
      - event_retention_days
      - thread_retention_days
      - per_user
  Message:
    type: object
    properties:
      id:
        type: string
      type:
        type: string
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
        anyOf:
          - type: string
            const: error
          - type: string
            const: success
      stopped:
        type: boolean
        const: true
    required:
      - id
      - type
      - content
  NewMessage:
    type: object
    properties:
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
      context:
        type: object
        properties: {}
        required: []
        additionalProperties: {}
      wait:
        anyOf:
          - type: boolean
            const: false
          - type: boolean
            const: true
      multitask_strategy:
        anyOf:
          - type: string
            const: enqueue
          - type: string
            const: interrupt
          - type: string
            const: reject
          - type: string
            const: rollback
    required:
      - content
  Plan:
    type: object
    properties:
      tasks:
        type: array
        items:
          $ref: PlanTask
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
        anyOf:
          - type: string
            const: completed
          - type: string
            const: failed
          - type: string
            const: pending
          - type: string
            const: reviewing
          - type: string
            const: running
          - type: string
            const: skipped
      attempts:
        type: number
      result:
        anyOf:
          - type: "null"
          - type: string
      feedback:
        anyOf:
          - type: "null"
          - type: string
    required:
      - id
      - objective
      - capability
      - depends_on
      - status
      - attempts
      - result
      - feedback
  Run:
    type: object
    properties:
      run_id:
        type: string
      turn_id:
        type: string
      resumed_from:
        anyOf:
          - type: "null"
          - type: string
      thread_id:
        type: string
      agent:
        type: string
      agent_version:
        type: number
      status:
        anyOf:
          - type: string
            const: cancelled
          - type: string
            const: error
          - type: string
            const: interrupted
          - type: string
            const: pending
          - type: string
            const: running
          - type: string
            const: success
      stop_reason:
        anyOf:
          - type: "null"
          - type: string
            const: awaiting_input
          - type: string
            const: budget_exhausted
          - type: string
            const: cancelled
          - type: string
            const: completed
          - type: string
            const: failed
          - type: string
            const: limit_reached
      output:
        anyOf:
          - type: "null"
          - type: string
      structured_response: {}
      interrupts:
        type: array
        items:
          $ref: Interrupt
      error:
        anyOf:
          - type: "null"
          - type: object
            properties:
              code:
                type: string
              detail:
                type: string
            required:
              - code
              - detail
      usage:
        type: object
        properties:
          input_tokens:
            type: number
          output_tokens:
            type: number
          model_calls:
            type: number
        required:
          - input_tokens
          - output_tokens
          - model_calls
      after_seq:
        type: number
      created_at:
        type: string
      updated_at:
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
      - structured_response
      - interrupts
      - error
      - usage
      - after_seq
      - created_at
      - updated_at
  Secret:
    type: object
    properties:
      name:
        type: string
      allowed_hosts:
        anyOf:
          - type: "null"
          - type: array
            items:
              type: string
      updated_at:
        type: string
    required:
      - name
      - allowed_hosts
      - updated_at
  ItemAddress:
    type: object
    properties:
      namespace:
        type: array
        items:
          type: string
      key:
        type: string
    required:
      - namespace
      - key
  NewItem:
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
        properties: {}
        required: []
        additionalProperties: {}
      index:
        anyOf:
          - type: "null"
          - type: boolean
            const: false
          - type: array
            items:
              type: string
      ttl:
        anyOf:
          - type: "null"
          - type: number
    required:
      - namespace
      - key
      - value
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
        properties: {}
        required: []
        additionalProperties: {}
      created_at:
        type: string
      updated_at:
        type: string
      score:
        type: number
    required:
      - namespace
      - key
      - value
      - created_at
      - updated_at
  Reencryption:
    type: object
    properties:
      key_id:
        type: string
      reencrypted:
        type: number
      remaining:
        type: object
        properties: {}
        required: []
        additionalProperties:
          type: number
    required:
      - key_id
      - reencrypted
      - remaining
  Tenant:
    type: object
    properties:
      tenant_id:
        type: string
      name:
        type: string
      limits:
        $ref: Limits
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
          - type: "null"
          - type: array
            items:
              type: string
      created_at:
        type: string
    required:
      - tenant_id
      - name
      - limits
      - use_operator_keys
      - suspended
      - allowed_origins
      - operator_allow
      - created_at
  TenantPatch:
    type: object
    properties:
      name:
        type: string
      limits:
        type: object
        properties:
          max_concurrent_runs:
            type: number
          max_queued_runs:
            type: number
          requests_per_minute:
            type: number
          monthly_tokens:
            anyOf:
              - type: "null"
              - type: number
          storage_bytes:
            type: number
          event_retention_days:
            type: number
          thread_retention_days:
            anyOf:
              - type: "null"
              - type: number
          per_user:
            type: object
            properties:
              max_concurrent_runs:
                anyOf:
                  - type: "null"
                  - type: number
              requests_per_minute:
                anyOf:
                  - type: "null"
                  - type: number
              monthly_tokens:
                anyOf:
                  - type: "null"
                  - type: number
            required: []
        required: []
      use_operator_keys:
        anyOf:
          - type: boolean
            const: false
          - type: boolean
            const: true
      suspended:
        anyOf:
          - type: boolean
            const: false
          - type: boolean
            const: true
      allowed_origins:
        type: array
        items:
          type: string
      operator_allow:
        anyOf:
          - type: "null"
          - type: array
            items:
              type: string
    required: []
  TenantWithKey:
    type: object
    properties:
      tenant_id:
        type: string
      name:
        type: string
      limits:
        $ref: Limits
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
          - type: "null"
          - type: array
            items:
              type: string
      created_at:
        type: string
      key_id:
        type: string
      api_key:
        type: string
    required:
      - tenant_id
      - name
      - limits
      - use_operator_keys
      - suspended
      - allowed_origins
      - operator_allow
      - created_at
      - key_id
      - api_key
  Thread:
    type: object
    properties:
      thread_id:
        type: string
      agent:
        type: string
      agent_version:
        anyOf:
          - type: "null"
          - type: number
      user_id:
        anyOf:
          - type: "null"
          - type: string
      parent_thread_id:
        anyOf:
          - type: "null"
          - type: string
      subagent:
        anyOf:
          - type: "null"
          - type: string
      status:
        anyOf:
          - type: string
            const: busy
          - type: string
            const: error
          - type: string
            const: idle
          - type: string
            const: interrupted
      metadata:
        type: object
        properties: {}
        required: []
        additionalProperties: {}
      created_at:
        type: string
      updated_at:
        type: string
    required:
      - thread_id
      - agent
      - agent_version
      - user_id
      - parent_thread_id
      - subagent
      - status
      - metadata
      - created_at
      - updated_at
  ThreadPatch:
    type: object
    properties:
      metadata:
        type: object
        properties: {}
        required: []
        additionalProperties: {}
      agent:
        type: string
      agent_version:
        anyOf:
          - type: "null"
          - type: number
    required: []
  Allowance:
    type: object
    properties:
      limits:
        $ref: Limits
      tokens_this_month:
        type: number
    required:
      - limits
      - tokens_this_month
  TenantUsageRow:
    type: object
    properties:
      day:
        type: string
      model:
        type: string
      agent:
        type: string
      user_id:
        anyOf:
          - type: "null"
          - type: string
      thread_id:
        anyOf:
          - type: "null"
          - type: string
      input_tokens:
        type: number
      cached_input_tokens:
        type: number
      output_tokens:
        type: number
      model_calls:
        type: number
      tenant_id:
        type: string
      name:
        type: string
    required:
      - input_tokens
      - cached_input_tokens
      - output_tokens
      - model_calls
      - tenant_id
      - name
  NewWebhook:
    type: object
    properties:
      url:
        type: string
      events:
        type: array
        items:
          anyOf:
            - type: string
              const: interrupt.requested
            - type: string
              const: run.ended
    required:
      - url
      - events
  Webhook:
    type: object
    properties:
      webhook_id:
        type: string
      url:
        type: string
      events:
        type: array
        items:
          anyOf:
            - type: string
              const: interrupt.requested
            - type: string
              const: run.ended
      created_at:
        type: string
    required:
      - webhook_id
      - url
      - events
      - created_at
  AgentSpec:
    type: object
    properties:
      model:
        anyOf:
          - type: string
          - type: object
            properties:
              name:
                type: string
              base_url:
                type: string
              api_key:
                type: string
              headers:
                type: object
                properties: {}
                required: []
                additionalProperties:
                  type: string
              temperature:
                type: number
              top_p:
                type: number
              max_tokens:
                type: number
              max_input_tokens:
                type: number
              reasoning_effort:
                anyOf:
                  - type: string
                    const: high
                  - type: string
                    const: low
                  - type: string
                    const: max
                  - type: string
                    const: medium
                  - type: string
                    const: minimal
                  - type: string
                    const: none
                  - type: string
                    const: xhigh
              thinking_budget:
                type: number
              extra_body:
                type: object
                properties: {}
                required: []
                additionalProperties: {}
              use_responses_api:
                anyOf:
                  - type: boolean
                    const: false
                  - type: boolean
                    const: true
              api_version:
                type: string
              region:
                type: string
              aws_access_key_id:
                type: string
              aws_secret_access_key:
                type: string
              aws_session_token:
                type: string
            required:
              - name
      system_prompt:
        type: string
      tools:
        type: array
        items:
          anyOf:
            - type: string
            - type: object
              properties:
                name:
                  type: string
                description:
                  type: string
                input_schema:
                  type: object
                  properties: {}
                  required: []
                  additionalProperties: {}
                http:
                  type: object
                  properties:
                    url:
                      type: string
                    headers:
                      type: object
                      properties: {}
                      required: []
                      additionalProperties:
                        type: string
                    timeout_seconds:
                      type: number
                  required:
                    - url
                idempotent:
                  anyOf:
                    - type: boolean
                      const: false
                    - type: boolean
                      const: true
                client:
                  anyOf:
                    - type: boolean
                      const: false
                    - type: boolean
                      const: true
              required:
                - name
                - description
      mcp_servers:
        anyOf:
          - type: array
            items:
              type: string
          - type: object
            properties: {}
            required: []
            additionalProperties:
              anyOf:
                - type: boolean
                  const: true
                - type: object
                  properties:
                    timeout_seconds:
                      type: number
                    idempotent:
                      anyOf:
                        - type: boolean
                          const: false
                        - type: boolean
                          const: true
                        - type: array
                          items:
                            type: string
                    transport:
                      type: string
                      const: http
                    url:
                      type: string
                    headers:
                      type: object
                      properties: {}
                      required: []
                      additionalProperties:
                        type: string
                  required:
                    - url
      tool_search:
        anyOf:
          - type: string
            const: auto
          - type: boolean
            const: false
          - type: boolean
            const: true
      interrupt_on:
        type: object
        properties: {}
        required: []
        additionalProperties:
          anyOf:
            - type: boolean
              const: false
            - type: boolean
              const: true
            - type: object
              properties:
                allowed_decisions:
                  type: array
                  items:
                    $ref: DecisionType
                description:
                  type: string
                expires_in_seconds:
                  type: number
                approver:
                  anyOf:
                    - type: string
                      const: tenant
                    - type: string
                      const: user
              required: []
      permissions:
        type: array
        items:
          type: object
          properties:
            operations:
              type: array
              items:
                anyOf:
                  - type: string
                    const: read
                  - type: string
                    const: write
            paths:
              type: array
              items:
                type: string
            mode:
              anyOf:
                - type: string
                  const: allow
                - type: string
                  const: deny
          required:
            - operations
            - paths
            - mode
      skills:
        type: array
        items:
          type: string
      middleware:
        type: array
        items:
          type: object
          properties:
            name:
              type: string
          required:
            - name
          additionalProperties: {}
      response_format:
        type: object
        properties: {}
        required: []
        additionalProperties: {}
      subagents:
        type: array
        items:
          anyOf:
            - type: string
            - type: object
              properties:
                model:
                  anyOf:
                    - type: string
                    - type: object
                      properties:
                        name:
                          type: string
                        base_url:
                          type: string
                        api_key:
                          type: string
                        headers:
                          type: object
                          properties: {}
                          required: []
                          additionalProperties:
                            type: string
                        temperature:
                          type: number
                        top_p:
                          type: number
                        max_tokens:
                          type: number
                        max_input_tokens:
                          type: number
                        reasoning_effort:
                          anyOf:
                            - type: string
                              const: high
                            - type: string
                              const: low
                            - type: string
                              const: max
                            - type: string
                              const: medium
                            - type: string
                              const: minimal
                            - type: string
                              const: none
                            - type: string
                              const: xhigh
                        thinking_budget:
                          type: number
                        extra_body:
                          type: object
                          properties: {}
                          required: []
                          additionalProperties: {}
                        use_responses_api:
                          anyOf:
                            - type: boolean
                              const: false
                            - type: boolean
                              const: true
                        api_version:
                          type: string
                        region:
                          type: string
                        aws_access_key_id:
                          type: string
                        aws_secret_access_key:
                          type: string
                        aws_session_token:
                          type: string
                      required:
                        - name
                system_prompt:
                  type: string
                tools:
                  type: array
                  items:
                    anyOf:
                      - type: string
                      - type: object
                        properties:
                          name:
                            type: string
                          description:
                            type: string
                          input_schema:
                            type: object
                            properties: {}
                            required: []
                            additionalProperties: {}
                          http:
                            type: object
                            properties:
                              url:
                                type: string
                              headers:
                                type: object
                                properties: {}
                                required: []
                                additionalProperties:
                                  type: string
                              timeout_seconds:
                                type: number
                            required:
                              - url
                          idempotent:
                            anyOf:
                              - type: boolean
                                const: false
                              - type: boolean
                                const: true
                          client:
                            anyOf:
                              - type: boolean
                                const: false
                              - type: boolean
                                const: true
                        required:
                          - name
                          - description
                mcp_servers:
                  anyOf:
                    - type: array
                      items:
                        type: string
                    - type: object
                      properties: {}
                      required: []
                      additionalProperties:
                        anyOf:
                          - type: boolean
                            const: true
                          - type: object
                            properties:
                              timeout_seconds:
                                type: number
                              idempotent:
                                anyOf:
                                  - type: boolean
                                    const: false
                                  - type: boolean
                                    const: true
                                  - type: array
                                    items:
                                      type: string
                              transport:
                                type: string
                                const: http
                              url:
                                type: string
                              headers:
                                type: object
                                properties: {}
                                required: []
                                additionalProperties:
                                  type: string
                            required:
                              - url
                tool_search:
                  anyOf:
                    - type: string
                      const: auto
                    - type: boolean
                      const: false
                    - type: boolean
                      const: true
                interrupt_on:
                  type: object
                  properties: {}
                  required: []
                  additionalProperties:
                    anyOf:
                      - type: boolean
                        const: false
                      - type: boolean
                        const: true
                      - type: object
                        properties:
                          allowed_decisions:
                            type: array
                            items:
                              $ref: DecisionType
                          description:
                            type: string
                          expires_in_seconds:
                            type: number
                          approver:
                            anyOf:
                              - type: string
                                const: tenant
                              - type: string
                                const: user
                        required: []
                permissions:
                  type: array
                  items:
                    type: object
                    properties:
                      operations:
                        type: array
                        items:
                          anyOf:
                            - type: string
                              const: read
                            - type: string
                              const: write
                      paths:
                        type: array
                        items:
                          type: string
                      mode:
                        anyOf:
                          - type: string
                            const: allow
                          - type: string
                            const: deny
                    required:
                      - operations
                      - paths
                      - mode
                skills:
                  type: array
                  items:
                    type: string
                middleware:
                  type: array
                  items:
                    type: object
                    properties:
                      name:
                        type: string
                    required:
                      - name
                    additionalProperties: {}
                response_format:
                  type: object
                  properties: {}
                  required: []
                  additionalProperties: {}
                name:
                  type: string
                description:
                  type: string
                read_only:
                  anyOf:
                    - type: boolean
                      const: false
                    - type: boolean
                      const: true
                mode:
                  anyOf:
                    - type: string
                      const: async
                    - type: string
                      const: sync
              required:
                - name
                - description
      mounts:
        type: object
        properties: {}
        required: []
        additionalProperties:
          type: object
          properties:
            scope:
              anyOf:
                - type: string
                  const: agent
                - type: string
                  const: tenant
                - type: string
                  const: thread
                - type: string
                  const: user
            read_only:
              anyOf:
                - type: boolean
                  const: false
                - type: boolean
                  const: true
          required:
            - scope
      memory:
        type: array
        items:
          type: string
      todos:
        anyOf:
          - type: boolean
            const: false
          - type: boolean
            const: true
      context_schema:
        type: object
        properties: {}
        required: []
        additionalProperties: {}
      client_context:
        type: array
        items:
          type: string
      limits:
        type: object
        properties:
          max_model_calls:
            type: number
          max_seconds:
            type: number
        required: []
      sandbox:
        anyOf:
          - type: object
            properties:
              timeout_seconds:
                type: number
              idle_seconds:
                type: number
              network:
                anyOf:
                  - type: boolean
                    const: false
                  - type: boolean
                    const: true
              provider:
                type: string
                const: daytona
              credentials:
                type: object
                properties:
                  api_key:
                    type: string
                required:
                  - api_key
              base_url:
                type: string
              snapshot:
                type: string
              region:
                type: string
            required:
              - provider
              - credentials
          - type: object
            properties:
              timeout_seconds:
                type: number
              idle_seconds:
                type: number
              network:
                anyOf:
                  - type: boolean
                    const: false
                  - type: boolean
                    const: true
              provider:
                type: string
                const: modal
              credentials:
                type: object
                properties:
                  token_id:
                    type: string
                  token_secret:
                    type: string
                required:
                  - token_id
                  - token_secret
              image:
                type: string
              environment:
                type: string
            required:
              - provider
              - credentials
          - type: object
            properties:
              timeout_seconds:
                type: number
              idle_seconds:
                type: number
              network:
                anyOf:
                  - type: boolean
                    const: false
                  - type: boolean
                    const: true
              provider:
                type: string
                const: runloop
              credentials:
                type: object
                properties:
                  api_key:
                    type: string
                required:
                  - api_key
              base_url:
                type: string
              blueprint:
                type: string
            required:
              - provider
              - credentials
          - type: object
            properties:
              timeout_seconds:
                type: number
              idle_seconds:
                type: number
              network:
                anyOf:
                  - type: boolean
                    const: false
                  - type: boolean
                    const: true
              provider:
                type: string
                const: agentcore
              credentials:
                type: object
                properties:
                  aws_access_key_id:
                    type: string
                  aws_secret_access_key:
                    type: string
                  aws_session_token:
                    type: string
                required:
                  - aws_access_key_id
                  - aws_secret_access_key
              base_url:
                type: string
              region:
                type: string
              interpreter:
                type: string
            required:
              - provider
              - credentials
          - type: object
            properties:
              provider:
                type: string
                const: virtual
              timeout_seconds:
                type: number
              network:
                anyOf:
                  - type: boolean
                    const: false
                  - type: boolean
                    const: true
            required:
              - provider
          - type: object
            properties:
              provider:
                type: string
                const: bubblewrap
              timeout_seconds:
                type: number
              network:
                anyOf:
                  - type: boolean
                    const: false
                  - type: boolean
                    const: true
            required:
              - provider
      planning:
        anyOf:
          - type: boolean
            const: false
          - type: boolean
            const: true
          - type: object
            properties:
              critic:
                anyOf:
                  - type: boolean
                    const: false
                  - type: boolean
                    const: true
                  - type: object
                    properties:
                      max_attempts:
                        type: number
                      model:
                        anyOf:
                          - type: string
                          - type: object
                            properties:
                              name:
                                type: string
                              base_url:
                                type: string
                              api_key:
                                type: string
                              headers:
                                type: object
                                properties: {}
                                required: []
                                additionalProperties:
                                  type: string
                              temperature:
                                type: number
                              top_p:
                                type: number
                              max_tokens:
                                type: number
                              max_input_tokens:
                                type: number
                              reasoning_effort:
                                anyOf:
                                  - type: string
                                    const: high
                                  - type: string
                                    const: low
                                  - type: string
                                    const: max
                                  - type: string
                                    const: medium
                                  - type: string
                                    const: minimal
                                  - type: string
                                    const: none
                                  - type: string
                                    const: xhigh
                              thinking_budget:
                                type: number
                              extra_body:
                                type: object
                                properties: {}
                                required: []
                                additionalProperties: {}
                              use_responses_api:
                                anyOf:
                                  - type: boolean
                                    const: false
                                  - type: boolean
                                    const: true
                              api_version:
                                type: string
                              region:
                                type: string
                              aws_access_key_id:
                                type: string
                              aws_secret_access_key:
                                type: string
                              aws_session_token:
                                type: string
                            required:
                              - name
                      instructions:
                        type: string
                    required: []
              max_parallel:
                type: number
            required: []
    required: []
  NewThread:
    type: object
    properties:
      agent:
        type: string
      agent_version:
        anyOf:
          - type: "null"
          - type: number
      thread_id:
        type: string
      user_id:
        anyOf:
          - type: "null"
          - type: string
      metadata:
        type: object
        properties: {}
        required: []
        additionalProperties: {}
    required: []
  ThreadQuery:
    type: object
    properties:
      limit:
        type: number
      cursor:
        type: string
      status:
        anyOf:
          - type: string
            const: busy
          - type: string
            const: error
          - type: string
            const: idle
          - type: string
            const: interrupted
      user_id:
        type: string
      agent:
        type: string
      parent_thread_id:
        type: string
    required: []
  NewToken:
    type: object
    properties:
      user_id:
        type: string
      ttl_seconds:
        type: number
      scopes:
        type: array
        items:
          anyOf:
            - type: string
              const: read
            - type: string
              const: run
      context:
        type: object
        properties: {}
        required: []
        additionalProperties: {}
    required:
      - user_id
  NewSecret:
    type: object
    properties:
      value:
        type: string
      allowed_hosts:
        anyOf:
          - type: "null"
          - type: array
            items:
              type: string
    required:
      - value
  NewTenant:
    type: object
    properties:
      name:
        type: string
      limits:
        type: object
        properties:
          max_concurrent_runs:
            type: number
          max_queued_runs:
            type: number
          requests_per_minute:
            type: number
          monthly_tokens:
            anyOf:
              - type: "null"
              - type: number
          storage_bytes:
            type: number
          event_retention_days:
            type: number
          thread_retention_days:
            anyOf:
              - type: "null"
              - type: number
          per_user:
            type: object
            properties:
              max_concurrent_runs:
                anyOf:
                  - type: "null"
                  - type: number
              requests_per_minute:
                anyOf:
                  - type: "null"
                  - type: number
              monthly_tokens:
                anyOf:
                  - type: "null"
                  - type: number
            required: []
        required: []
      use_operator_keys:
        anyOf:
          - type: boolean
            const: false
          - type: boolean
            const: true
      allowed_origins:
        type: array
        items:
          type: string
      operator_allow:
        anyOf:
          - type: "null"
          - type: array
            items:
              type: string
    required:
      - name
  ItemSearch:
    type: object
    properties:
      limit:
        anyOf:
          - type: "null"
          - type: number
      offset:
        anyOf:
          - type: "null"
          - type: number
      namespace_prefix:
        anyOf:
          - type: "null"
          - type: array
            items:
              type: string
      filter: {}
      query:
        anyOf:
          - type: "null"
          - type: string
      refresh_ttl:
        anyOf:
          - type: "null"
          - type: boolean
            const: false
          - type: boolean
            const: true
    required: []
  NamespaceSearch:
    type: object
    properties:
      limit:
        anyOf:
          - type: "null"
          - type: number
      offset:
        anyOf:
          - type: "null"
          - type: number
      prefix:
        anyOf:
          - type: "null"
          - type: array
            items:
              type: string
      suffix:
        anyOf:
          - type: "null"
          - type: array
            items:
              type: string
      max_depth:
        anyOf:
          - type: "null"
          - type: number
    required: []
  InterruptQuery:
    type: object
    properties:
      limit:
        type: number
      cursor:
        type: string
      status:
        anyOf:
          - type: string
            const: answered
          - type: string
            const: expired
          - type: string
            const: open
          - type: string
            const: withdrawn
    required: []
  UsageQuery:
    type: object
    properties:
      limit:
        type: number
      cursor:
        type: string
      from:
        type: string
      to:
        type: string
      group_by:
        anyOf:
          - type: string
            const: agent
          - type: string
            const: day
          - type: string
            const: model
          - type: string
            const: thread
          - type: string
            const: user
    required: []
  AdminUsageQuery:
    type: object
    properties:
      limit:
        type: number
      cursor:
        type: string
      from:
        type: string
      to:
        type: string
      group_by:
        anyOf:
          - type: string
            const: agent
          - type: string
            const: day
          - type: string
            const: model
          - type: string
            const: thread
          - type: string
            const: user
      tenant_id:
        type: string
    required: []
  UsageRow:
    type: object
    properties:
      day:
        type: string
      model:
        type: string
      agent:
        type: string
      user_id:
        anyOf:
          - type: "null"
          - type: string
      thread_id:
        anyOf:
          - type: "null"
          - type: string
      input_tokens:
        type: number
      cached_input_tokens:
        type: number
      output_tokens:
        type: number
      model_calls:
        type: number
    required:
      - input_tokens
      - cached_input_tokens
      - output_tokens
      - model_calls
  CreatedWebhook:
    type: object
    properties:
      webhook_id:
        type: string
      url:
        type: string
      events:
        type: array
        items:
          anyOf:
            - type: string
              const: interrupt.requested
            - type: string
              const: run.ended
      created_at:
        type: string
      secret:
        type: string
    required:
      - webhook_id
      - url
      - events
      - created_at
      - secret
  Paging:
    type: object
    properties:
      limit:
        type: number
      cursor:
        type: string
    required: []
  Answer:
    anyOf:
      - type: object
        properties:
          interrupt_id:
            type: string
          type:
            type: string
            const: approve
        required:
          - type
      - type: object
        properties:
          interrupt_id:
            type: string
          type:
            type: string
            const: edit
          args:
            type: object
            properties: {}
            required: []
            additionalProperties: {}
        required:
          - type
          - args
      - type: object
        properties:
          interrupt_id:
            type: string
          type:
            type: string
            const: reject
          message:
            type: string
        required:
          - type
      - type: object
        properties:
          interrupt_id:
            type: string
          type:
            type: string
            const: respond
          message:
            type: string
          value: {}
        required:
          - type
  Decision:
    anyOf:
      - type: object
        properties:
          interrupt_id:
            type: string
          type:
            type: string
            const: approve
        required:
          - interrupt_id
          - type
      - type: object
        properties:
          interrupt_id:
            type: string
          type:
            type: string
            const: edit
          args:
            type: object
            properties: {}
            required: []
            additionalProperties: {}
        required:
          - interrupt_id
          - type
          - args
      - type: object
        properties:
          interrupt_id:
            type: string
          type:
            type: string
            const: reject
          message:
            type: string
        required:
          - interrupt_id
          - type
      - type: object
        properties:
          interrupt_id:
            type: string
          type:
            type: string
            const: respond
          message:
            type: string
          value: {}
        required:
          - interrupt_id
          - type
  Resume:
    type: object
    properties:
      run_id:
        type: string
      wait:
        anyOf:
          - type: boolean
            const: false
          - type: boolean
            const: true
      decisions:
        type: array
        items:
          $ref: Decision
    required:
      - decisions
  Todo:
    type: object
    properties:
      content:
        type: string
      status:
        anyOf:
          - type: string
            const: completed
          - type: string
            const: in_progress
          - type: string
            const: pending
    required:
      - content
      - status
  RunEnding:
    type: object
    properties:
      status:
        anyOf:
          - type: string
            const: cancelled
          - type: string
            const: error
          - type: string
            const: interrupted
          - type: string
            const: pending
          - type: string
            const: running
          - type: string
            const: success
      stop_reason:
        anyOf:
          - type: "null"
          - type: string
            const: awaiting_input
          - type: string
            const: budget_exhausted
          - type: string
            const: cancelled
          - type: string
            const: completed
          - type: string
            const: failed
          - type: string
            const: limit_reached
      output:
        anyOf:
          - type: "null"
          - type: string
      structured_response: {}
      error:
        anyOf:
          - type: "null"
          - type: object
            properties:
              code:
                type: string
              detail:
                type: string
            required:
              - code
              - detail
      usage:
        type: object
        properties:
          input_tokens:
            type: number
          output_tokens:
            type: number
          model_calls:
            type: number
        required:
          - input_tokens
          - output_tokens
          - model_calls
    required:
      - status
      - stop_reason
      - output
      - structured_response
      - error
      - usage
  ThreadEvent:
    anyOf:
      - type: object
        properties:
          seq:
            type: number
          run_id:
            type: string
          turn_id:
            type: string
          ns:
            type: array
            items:
              type: string
          agent:
            type: string
          at:
            type: string
          type:
            type: string
            const: custom
          data: {}
        required:
          - seq
          - run_id
          - turn_id
          - ns
          - agent
          - at
          - type
          - data
      - type: object
        properties:
          seq:
            type: number
          run_id:
            type: string
          turn_id:
            type: string
          ns:
            type: array
            items:
              type: string
          agent:
            type: string
          at:
            type: string
          type:
            type: string
            const: interrupt
          data:
            type: object
            properties:
              event:
                anyOf:
                  - type: string
                    const: answered
                  - type: string
                    const: expired
                  - type: string
                    const: requested
                  - type: string
                    const: withdrawn
              interrupt:
                $ref: Interrupt
            required:
              - event
              - interrupt
        required:
          - seq
          - run_id
          - turn_id
          - ns
          - agent
          - at
          - type
          - data
      - type: object
        properties:
          seq:
            type: number
          run_id:
            type: string
          turn_id:
            type: string
          ns:
            type: array
            items:
              type: string
          agent:
            type: string
          at:
            type: string
          type:
            type: string
            const: messages
          data:
            type: object
            properties:
              id:
                type: string
              text:
                type: string
              reasoning:
                type: string
              tool_call_chunks:
                type: array
                items:
                  type: object
                  properties:
                    index:
                      type: number
                    id:
                      type: string
                    name:
                      type: string
                    args:
                      type: string
                  required: []
              discarded:
                type: boolean
                const: true
            required:
              - id
        required:
          - seq
          - run_id
          - turn_id
          - ns
          - agent
          - at
          - type
          - data
      - type: object
        properties:
          seq:
            type: number
          run_id:
            type: string
          turn_id:
            type: string
          ns:
            type: array
            items:
              type: string
          agent:
            type: string
          at:
            type: string
          type:
            type: string
            const: run
          data:
            anyOf:
              - type: object
                properties:
                  event:
                    type: string
                    const: queued
                  message:
                    $ref: Message
                  messages:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: string
                        type:
                          type: string
                        content:
                          anyOf:
                            - type: string
                            - type: array
                              items: {}
                      required:
                        - id
                        - type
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
                    anyOf:
                      - type: string
                        const: cancelled
                      - type: string
                        const: error
                      - type: string
                        const: interrupted
                      - type: string
                        const: pending
                      - type: string
                        const: running
                      - type: string
                        const: success
                  stop_reason:
                    anyOf:
                      - type: "null"
                      - type: string
                        const: awaiting_input
                      - type: string
                        const: budget_exhausted
                      - type: string
                        const: cancelled
                      - type: string
                        const: completed
                      - type: string
                        const: failed
                      - type: string
                        const: limit_reached
                  output:
                    anyOf:
                      - type: "null"
                      - type: string
                  structured_response: {}
                  error:
                    anyOf:
                      - type: "null"
                      - type: object
                        properties:
                          code:
                            type: string
                          detail:
                            type: string
                        required:
                          - code
                          - detail
                  usage:
                    type: object
                    properties:
                      input_tokens:
                        type: number
                      output_tokens:
                        type: number
                      model_calls:
                        type: number
                    required:
                      - input_tokens
                      - output_tokens
                      - model_calls
                  event:
                    type: string
                    const: ended
                required:
                  - status
                  - stop_reason
                  - output
                  - structured_response
                  - error
                  - usage
                  - event
        required:
          - seq
          - run_id
          - turn_id
          - ns
          - agent
          - at
          - type
          - data
      - type: object
        properties:
          seq:
            type: number
          run_id:
            type: string
          turn_id:
            type: string
          ns:
            type: array
            items:
              type: string
          agent:
            type: string
          at:
            type: string
          type:
            type: string
            const: subagent
          data:
            type: object
            properties:
              tool_call_id:
                type: string
              name:
                type: string
              event:
                anyOf:
                  - type: string
                    const: failed
                  - type: string
                    const: finished
                  - type: string
                    const: started
              task_id:
                type: string
            required:
              - tool_call_id
              - name
              - event
        required:
          - seq
          - run_id
          - turn_id
          - ns
          - agent
          - at
          - type
          - data
      - type: object
        properties:
          seq:
            type: number
          run_id:
            type: string
          turn_id:
            type: string
          ns:
            type: array
            items:
              type: string
          agent:
            type: string
          at:
            type: string
          type:
            type: string
            const: tools
          data:
            anyOf:
              - type: object
                properties:
                  tool_call_id:
                    type: string
                  name:
                    type: string
                  event:
                    type: string
                    const: started
                  args: {}
                required:
                  - tool_call_id
                  - name
                  - event
                  - args
              - type: object
                properties:
                  tool_call_id:
                    type: string
                  name:
                    type: string
                  event:
                    anyOf:
                      - type: string
                        const: failed
                      - type: string
                        const: finished
                  result:
                    anyOf:
                      - type: string
                      - type: array
                        items: {}
                required:
                  - tool_call_id
                  - name
                  - event
        required:
          - seq
          - run_id
          - turn_id
          - ns
          - agent
          - at
          - type
          - data
      - type: object
        properties:
          seq:
            type: number
          run_id:
            type: string
          turn_id:
            type: string
          ns:
            type: array
            items:
              type: string
          agent:
            type: string
          at:
            type: string
          type:
            type: string
            const: updates
          data:
            type: object
            properties: {}
            required: []
            additionalProperties:
              type: object
              properties:
                messages:
                  type: array
                  items:
                    $ref: Message
                todos:
                  type: array
                  items:
                    $ref: Todo
                plan:
                  $ref: Plan
              required: []
        required:
          - seq
          - run_id
          - turn_id
          - ns
          - agent
          - at
          - type
          - data
      - type: object
        properties:
          seq:
            type: number
          run_id:
            type: string
          turn_id:
            type: string
          ns:
            type: array
            items:
              type: string
          agent:
            type: string
          at:
            type: string
          type:
            type: string
            const: warning
          data:
            type: object
            properties:
              code:
                type: string
              detail:
                type: string
            required:
              - code
              - detail
        required:
          - seq
          - run_id
          - turn_id
          - ns
          - agent
          - at
          - type
          - data
  EventOf:
    anyOf:
      - type: object
        properties:
          type:
            type: object
            properties:
              toString:
                type: toString
              charAt:
                type: charAt
              charCodeAt:
                type: charCodeAt
              concat:
                type: concat
              indexOf:
                type: indexOf
              lastIndexOf:
                type: lastIndexOf
              localeCompare:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
              match:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
              replace:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
              search:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
              slice:
                type: slice
              split:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
              substring:
                type: substring
              toLowerCase:
                type: toLowerCase
              toLocaleLowerCase:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
              toUpperCase:
                type: toUpperCase
              toLocaleUpperCase:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
              trim:
                type: trim
              length:
                type: number
              substr:
                type: substr
              valueOf:
                type: valueOf
              codePointAt:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
              includes:
                type: includes
              endsWith:
                type: endsWith
              normalize:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
              repeat:
                type: repeat
              startsWith:
                type: startsWith
              anchor:
                type: anchor
              big:
                type: big
              blink:
                type: blink
              bold:
                type: bold
              fixed:
                type: fixed
              fontcolor:
                type: fontcolor
              fontsize:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
              italics:
                type: italics
              link:
                type: link
              small:
                type: small
              strike:
                type: strike
              sub:
                type: sub
              sup:
                type: sup
              padStart:
                type: padStart
              padEnd:
                type: padEnd
              trimEnd:
                type: trimEnd
              trimStart:
                type: trimStart
              trimLeft:
                type: trimLeft
              trimRight:
                type: trimRight
              matchAll:
                type: matchAll
              replaceAll:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
              at:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
            required:
              - toString
              - charAt
              - charCodeAt
              - concat
              - indexOf
              - lastIndexOf
              - localeCompare
              - match
              - replace
              - search
              - slice
              - split
              - substring
              - toLowerCase
              - toLocaleLowerCase
              - toUpperCase
              - toLocaleUpperCase
              - trim
              - length
              - substr
              - valueOf
              - codePointAt
              - includes
              - endsWith
              - normalize
              - repeat
              - startsWith
              - anchor
              - big
              - blink
              - bold
              - fixed
              - fontcolor
              - fontsize
              - italics
              - link
              - small
              - strike
              - sub
              - sup
              - padStart
              - padEnd
              - trimEnd
              - trimStart
              - trimLeft
              - trimRight
              - matchAll
              - replaceAll
              - at
          seq:
            type: number
          run_id:
            type: string
          turn_id:
            type: string
          ns:
            type: array
            items:
              type: string
          agent:
            type: string
          at:
            type: string
          data: {}
        required:
          - type
          - seq
          - run_id
          - turn_id
          - ns
          - agent
          - at
          - data
      - type: object
        properties:
          type:
            type: object
            properties:
              toString:
                type: toString
              charAt:
                type: charAt
              charCodeAt:
                type: charCodeAt
              concat:
                type: concat
              indexOf:
                type: indexOf
              lastIndexOf:
                type: lastIndexOf
              localeCompare:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
              match:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
              replace:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
              search:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
              slice:
                type: slice
              split:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
              substring:
                type: substring
              toLowerCase:
                type: toLowerCase
              toLocaleLowerCase:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
              toUpperCase:
                type: toUpperCase
              toLocaleUpperCase:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
              trim:
                type: trim
              length:
                type: number
              substr:
                type: substr
              valueOf:
                type: valueOf
              codePointAt:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
              includes:
                type: includes
              endsWith:
                type: endsWith
              normalize:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
              repeat:
                type: repeat
              startsWith:
                type: startsWith
              anchor:
                type: anchor
              big:
                type: big
              blink:
                type: blink
              bold:
                type: bold
              fixed:
                type: fixed
              fontcolor:
                type: fontcolor
              fontsize:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
              italics:
                type: italics
              link:
                type: link
              small:
                type: small
              strike:
                type: strike
              sub:
                type: sub
              sup:
                type: sup
              padStart:
                type: padStart
              padEnd:
                type: padEnd
              trimEnd:
                type: trimEnd
              trimStart:
                type: trimStart
              trimLeft:
                type: trimLeft
              trimRight:
                type: trimRight
              matchAll:
                type: matchAll
              replaceAll:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
              at:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
            required:
              - toString
              - charAt
              - charCodeAt
              - concat
              - indexOf
              - lastIndexOf
              - localeCompare
              - match
              - replace
              - search
              - slice
              - split
              - substring
              - toLowerCase
              - toLocaleLowerCase
              - toUpperCase
              - toLocaleUpperCase
              - trim
              - length
              - substr
              - valueOf
              - codePointAt
              - includes
              - endsWith
              - normalize
              - repeat
              - startsWith
              - anchor
              - big
              - blink
              - bold
              - fixed
              - fontcolor
              - fontsize
              - italics
              - link
              - small
              - strike
              - sub
              - sup
              - padStart
              - padEnd
              - trimEnd
              - trimStart
              - trimLeft
              - trimRight
              - matchAll
              - replaceAll
              - at
          seq:
            type: number
          run_id:
            type: string
          turn_id:
            type: string
          ns:
            type: array
            items:
              type: string
          agent:
            type: string
          at:
            type: string
          data:
            type: object
            properties:
              event:
                anyOf:
                  - type: string
                    const: answered
                  - type: string
                    const: expired
                  - type: string
                    const: requested
                  - type: string
                    const: withdrawn
              interrupt:
                $ref: Interrupt
            required:
              - event
              - interrupt
        required:
          - type
          - seq
          - run_id
          - turn_id
          - ns
          - agent
          - at
          - data
      - type: object
        properties:
          type:
            type: object
            properties:
              toString:
                type: toString
              charAt:
                type: charAt
              charCodeAt:
                type: charCodeAt
              concat:
                type: concat
              indexOf:
                type: indexOf
              lastIndexOf:
                type: lastIndexOf
              localeCompare:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
              match:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
              replace:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
              search:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
              slice:
                type: slice
              split:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
              substring:
                type: substring
              toLowerCase:
                type: toLowerCase
              toLocaleLowerCase:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
              toUpperCase:
                type: toUpperCase
              toLocaleUpperCase:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
              trim:
                type: trim
              length:
                type: number
              substr:
                type: substr
              valueOf:
                type: valueOf
              codePointAt:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
              includes:
                type: includes
              endsWith:
                type: endsWith
              normalize:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
              repeat:
                type: repeat
              startsWith:
                type: startsWith
              anchor:
                type: anchor
              big:
                type: big
              blink:
                type: blink
              bold:
                type: bold
              fixed:
                type: fixed
              fontcolor:
                type: fontcolor
              fontsize:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
              italics:
                type: italics
              link:
                type: link
              small:
                type: small
              strike:
                type: strike
              sub:
                type: sub
              sup:
                type: sup
              padStart:
                type: padStart
              padEnd:
                type: padEnd
              trimEnd:
                type: trimEnd
              trimStart:
                type: trimStart
              trimLeft:
                type: trimLeft
              trimRight:
                type: trimRight
              matchAll:
                type: matchAll
              replaceAll:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
              at:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
            required:
              - toString
              - charAt
              - charCodeAt
              - concat
              - indexOf
              - lastIndexOf
              - localeCompare
              - match
              - replace
              - search
              - slice
              - split
              - substring
              - toLowerCase
              - toLocaleLowerCase
              - toUpperCase
              - toLocaleUpperCase
              - trim
              - length
              - substr
              - valueOf
              - codePointAt
              - includes
              - endsWith
              - normalize
              - repeat
              - startsWith
              - anchor
              - big
              - blink
              - bold
              - fixed
              - fontcolor
              - fontsize
              - italics
              - link
              - small
              - strike
              - sub
              - sup
              - padStart
              - padEnd
              - trimEnd
              - trimStart
              - trimLeft
              - trimRight
              - matchAll
              - replaceAll
              - at
          seq:
            type: number
          run_id:
            type: string
          turn_id:
            type: string
          ns:
            type: array
            items:
              type: string
          agent:
            type: string
          at:
            type: string
          data:
            type: object
            properties:
              id:
                type: string
              text:
                type: string
              reasoning:
                type: string
              tool_call_chunks:
                type: array
                items:
                  type: object
                  properties:
                    index:
                      type: number
                    id:
                      type: string
                    name:
                      type: string
                    args:
                      type: string
                  required: []
              discarded:
                type: boolean
                const: true
            required:
              - id
        required:
          - type
          - seq
          - run_id
          - turn_id
          - ns
          - agent
          - at
          - data
      - type: object
        properties:
          type:
            type: object
            properties:
              toString:
                type: toString
              charAt:
                type: charAt
              charCodeAt:
                type: charCodeAt
              concat:
                type: concat
              indexOf:
                type: indexOf
              lastIndexOf:
                type: lastIndexOf
              localeCompare:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
              match:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
              replace:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
              search:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
              slice:
                type: slice
              split:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
              substring:
                type: substring
              toLowerCase:
                type: toLowerCase
              toLocaleLowerCase:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
              toUpperCase:
                type: toUpperCase
              toLocaleUpperCase:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
              trim:
                type: trim
              length:
                type: number
              substr:
                type: substr
              valueOf:
                type: valueOf
              codePointAt:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
              includes:
                type: includes
              endsWith:
                type: endsWith
              normalize:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
              repeat:
                type: repeat
              startsWith:
                type: startsWith
              anchor:
                type: anchor
              big:
                type: big
              blink:
                type: blink
              bold:
                type: bold
              fixed:
                type: fixed
              fontcolor:
                type: fontcolor
              fontsize:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
              italics:
                type: italics
              link:
                type: link
              small:
                type: small
              strike:
                type: strike
              sub:
                type: sub
              sup:
                type: sup
              padStart:
                type: padStart
              padEnd:
                type: padEnd
              trimEnd:
                type: trimEnd
              trimStart:
                type: trimStart
              trimLeft:
                type: trimLeft
              trimRight:
                type: trimRight
              matchAll:
                type: matchAll
              replaceAll:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
              at:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
            required:
              - toString
              - charAt
              - charCodeAt
              - concat
              - indexOf
              - lastIndexOf
              - localeCompare
              - match
              - replace
              - search
              - slice
              - split
              - substring
              - toLowerCase
              - toLocaleLowerCase
              - toUpperCase
              - toLocaleUpperCase
              - trim
              - length
              - substr
              - valueOf
              - codePointAt
              - includes
              - endsWith
              - normalize
              - repeat
              - startsWith
              - anchor
              - big
              - blink
              - bold
              - fixed
              - fontcolor
              - fontsize
              - italics
              - link
              - small
              - strike
              - sub
              - sup
              - padStart
              - padEnd
              - trimEnd
              - trimStart
              - trimLeft
              - trimRight
              - matchAll
              - replaceAll
              - at
          seq:
            type: number
          run_id:
            type: string
          turn_id:
            type: string
          ns:
            type: array
            items:
              type: string
          agent:
            type: string
          at:
            type: string
          data:
            anyOf:
              - type: object
                properties:
                  event:
                    type: string
                    const: queued
                  message:
                    $ref: Message
                  messages:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: string
                        type:
                          type: string
                        content:
                          anyOf:
                            - type: string
                            - type: array
                              items: {}
                      required:
                        - id
                        - type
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
                    anyOf:
                      - type: string
                        const: cancelled
                      - type: string
                        const: error
                      - type: string
                        const: interrupted
                      - type: string
                        const: pending
                      - type: string
                        const: running
                      - type: string
                        const: success
                  stop_reason:
                    anyOf:
                      - type: "null"
                      - type: string
                        const: awaiting_input
                      - type: string
                        const: budget_exhausted
                      - type: string
                        const: cancelled
                      - type: string
                        const: completed
                      - type: string
                        const: failed
                      - type: string
                        const: limit_reached
                  output:
                    anyOf:
                      - type: "null"
                      - type: string
                  structured_response: {}
                  error:
                    anyOf:
                      - type: "null"
                      - type: object
                        properties:
                          code:
                            type: string
                          detail:
                            type: string
                        required:
                          - code
                          - detail
                  usage:
                    type: object
                    properties:
                      input_tokens:
                        type: number
                      output_tokens:
                        type: number
                      model_calls:
                        type: number
                    required:
                      - input_tokens
                      - output_tokens
                      - model_calls
                  event:
                    type: string
                    const: ended
                required:
                  - status
                  - stop_reason
                  - output
                  - structured_response
                  - error
                  - usage
                  - event
        required:
          - type
          - seq
          - run_id
          - turn_id
          - ns
          - agent
          - at
          - data
      - type: object
        properties:
          type:
            type: object
            properties:
              toString:
                type: toString
              charAt:
                type: charAt
              charCodeAt:
                type: charCodeAt
              concat:
                type: concat
              indexOf:
                type: indexOf
              lastIndexOf:
                type: lastIndexOf
              localeCompare:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
              match:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
              replace:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
              search:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
              slice:
                type: slice
              split:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
              substring:
                type: substring
              toLowerCase:
                type: toLowerCase
              toLocaleLowerCase:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
              toUpperCase:
                type: toUpperCase
              toLocaleUpperCase:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
              trim:
                type: trim
              length:
                type: number
              substr:
                type: substr
              valueOf:
                type: valueOf
              codePointAt:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
              includes:
                type: includes
              endsWith:
                type: endsWith
              normalize:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
              repeat:
                type: repeat
              startsWith:
                type: startsWith
              anchor:
                type: anchor
              big:
                type: big
              blink:
                type: blink
              bold:
                type: bold
              fixed:
                type: fixed
              fontcolor:
                type: fontcolor
              fontsize:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
              italics:
                type: italics
              link:
                type: link
              small:
                type: small
              strike:
                type: strike
              sub:
                type: sub
              sup:
                type: sup
              padStart:
                type: padStart
              padEnd:
                type: padEnd
              trimEnd:
                type: trimEnd
              trimStart:
                type: trimStart
              trimLeft:
                type: trimLeft
              trimRight:
                type: trimRight
              matchAll:
                type: matchAll
              replaceAll:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
              at:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
            required:
              - toString
              - charAt
              - charCodeAt
              - concat
              - indexOf
              - lastIndexOf
              - localeCompare
              - match
              - replace
              - search
              - slice
              - split
              - substring
              - toLowerCase
              - toLocaleLowerCase
              - toUpperCase
              - toLocaleUpperCase
              - trim
              - length
              - substr
              - valueOf
              - codePointAt
              - includes
              - endsWith
              - normalize
              - repeat
              - startsWith
              - anchor
              - big
              - blink
              - bold
              - fixed
              - fontcolor
              - fontsize
              - italics
              - link
              - small
              - strike
              - sub
              - sup
              - padStart
              - padEnd
              - trimEnd
              - trimStart
              - trimLeft
              - trimRight
              - matchAll
              - replaceAll
              - at
          seq:
            type: number
          run_id:
            type: string
          turn_id:
            type: string
          ns:
            type: array
            items:
              type: string
          agent:
            type: string
          at:
            type: string
          data:
            type: object
            properties:
              tool_call_id:
                type: string
              name:
                type: string
              event:
                anyOf:
                  - type: string
                    const: failed
                  - type: string
                    const: finished
                  - type: string
                    const: started
              task_id:
                type: string
            required:
              - tool_call_id
              - name
              - event
        required:
          - type
          - seq
          - run_id
          - turn_id
          - ns
          - agent
          - at
          - data
      - type: object
        properties:
          type:
            type: object
            properties:
              toString:
                type: toString
              charAt:
                type: charAt
              charCodeAt:
                type: charCodeAt
              concat:
                type: concat
              indexOf:
                type: indexOf
              lastIndexOf:
                type: lastIndexOf
              localeCompare:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
              match:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
              replace:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
              search:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
              slice:
                type: slice
              split:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
              substring:
                type: substring
              toLowerCase:
                type: toLowerCase
              toLocaleLowerCase:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
              toUpperCase:
                type: toUpperCase
              toLocaleUpperCase:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
              trim:
                type: trim
              length:
                type: number
              substr:
                type: substr
              valueOf:
                type: valueOf
              codePointAt:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
              includes:
                type: includes
              endsWith:
                type: endsWith
              normalize:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
              repeat:
                type: repeat
              startsWith:
                type: startsWith
              anchor:
                type: anchor
              big:
                type: big
              blink:
                type: blink
              bold:
                type: bold
              fixed:
                type: fixed
              fontcolor:
                type: fontcolor
              fontsize:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
              italics:
                type: italics
              link:
                type: link
              small:
                type: small
              strike:
                type: strike
              sub:
                type: sub
              sup:
                type: sup
              padStart:
                type: padStart
              padEnd:
                type: padEnd
              trimEnd:
                type: trimEnd
              trimStart:
                type: trimStart
              trimLeft:
                type: trimLeft
              trimRight:
                type: trimRight
              matchAll:
                type: matchAll
              replaceAll:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
              at:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
            required:
              - toString
              - charAt
              - charCodeAt
              - concat
              - indexOf
              - lastIndexOf
              - localeCompare
              - match
              - replace
              - search
              - slice
              - split
              - substring
              - toLowerCase
              - toLocaleLowerCase
              - toUpperCase
              - toLocaleUpperCase
              - trim
              - length
              - substr
              - valueOf
              - codePointAt
              - includes
              - endsWith
              - normalize
              - repeat
              - startsWith
              - anchor
              - big
              - blink
              - bold
              - fixed
              - fontcolor
              - fontsize
              - italics
              - link
              - small
              - strike
              - sub
              - sup
              - padStart
              - padEnd
              - trimEnd
              - trimStart
              - trimLeft
              - trimRight
              - matchAll
              - replaceAll
              - at
          seq:
            type: number
          run_id:
            type: string
          turn_id:
            type: string
          ns:
            type: array
            items:
              type: string
          agent:
            type: string
          at:
            type: string
          data:
            anyOf:
              - type: object
                properties:
                  tool_call_id:
                    type: string
                  name:
                    type: string
                  event:
                    type: string
                    const: started
                  args: {}
                required:
                  - tool_call_id
                  - name
                  - event
                  - args
              - type: object
                properties:
                  tool_call_id:
                    type: string
                  name:
                    type: string
                  event:
                    anyOf:
                      - type: string
                        const: failed
                      - type: string
                        const: finished
                  result:
                    anyOf:
                      - type: string
                      - type: array
                        items: {}
                required:
                  - tool_call_id
                  - name
                  - event
        required:
          - type
          - seq
          - run_id
          - turn_id
          - ns
          - agent
          - at
          - data
      - type: object
        properties:
          type:
            type: object
            properties:
              toString:
                type: toString
              charAt:
                type: charAt
              charCodeAt:
                type: charCodeAt
              concat:
                type: concat
              indexOf:
                type: indexOf
              lastIndexOf:
                type: lastIndexOf
              localeCompare:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
              match:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
              replace:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
              search:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
              slice:
                type: slice
              split:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
              substring:
                type: substring
              toLowerCase:
                type: toLowerCase
              toLocaleLowerCase:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
              toUpperCase:
                type: toUpperCase
              toLocaleUpperCase:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
              trim:
                type: trim
              length:
                type: number
              substr:
                type: substr
              valueOf:
                type: valueOf
              codePointAt:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
              includes:
                type: includes
              endsWith:
                type: endsWith
              normalize:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
              repeat:
                type: repeat
              startsWith:
                type: startsWith
              anchor:
                type: anchor
              big:
                type: big
              blink:
                type: blink
              bold:
                type: bold
              fixed:
                type: fixed
              fontcolor:
                type: fontcolor
              fontsize:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
              italics:
                type: italics
              link:
                type: link
              small:
                type: small
              strike:
                type: strike
              sub:
                type: sub
              sup:
                type: sup
              padStart:
                type: padStart
              padEnd:
                type: padEnd
              trimEnd:
                type: trimEnd
              trimStart:
                type: trimStart
              trimLeft:
                type: trimLeft
              trimRight:
                type: trimRight
              matchAll:
                type: matchAll
              replaceAll:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
              at:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
            required:
              - toString
              - charAt
              - charCodeAt
              - concat
              - indexOf
              - lastIndexOf
              - localeCompare
              - match
              - replace
              - search
              - slice
              - split
              - substring
              - toLowerCase
              - toLocaleLowerCase
              - toUpperCase
              - toLocaleUpperCase
              - trim
              - length
              - substr
              - valueOf
              - codePointAt
              - includes
              - endsWith
              - normalize
              - repeat
              - startsWith
              - anchor
              - big
              - blink
              - bold
              - fixed
              - fontcolor
              - fontsize
              - italics
              - link
              - small
              - strike
              - sub
              - sup
              - padStart
              - padEnd
              - trimEnd
              - trimStart
              - trimLeft
              - trimRight
              - matchAll
              - replaceAll
              - at
          seq:
            type: number
          run_id:
            type: string
          turn_id:
            type: string
          ns:
            type: array
            items:
              type: string
          agent:
            type: string
          at:
            type: string
          data:
            type: object
            properties: {}
            required: []
            additionalProperties:
              type: object
              properties:
                messages:
                  type: array
                  items:
                    $ref: Message
                todos:
                  type: array
                  items:
                    $ref: Todo
                plan:
                  $ref: Plan
              required: []
        required:
          - type
          - seq
          - run_id
          - turn_id
          - ns
          - agent
          - at
          - data
      - type: object
        properties:
          type:
            type: object
            properties:
              toString:
                type: toString
              charAt:
                type: charAt
              charCodeAt:
                type: charCodeAt
              concat:
                type: concat
              indexOf:
                type: indexOf
              lastIndexOf:
                type: lastIndexOf
              localeCompare:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: string
                      required:
                        - "0"
                    gives:
                      type: number
              match:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: "null"
                        - type: RegExpMatchArray
              replace:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
              search:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                      required:
                        - "0"
                    gives:
                      type: number
              slice:
                type: slice
              split:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: array
                      items:
                        type: string
              substring:
                type: substring
              toLowerCase:
                type: toLowerCase
              toLocaleLowerCase:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
              toUpperCase:
                type: toUpperCase
              toLocaleUpperCase:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                      required: []
                    gives:
                      type: string
              trim:
                type: trim
              length:
                type: number
              substr:
                type: substr
              valueOf:
                type: valueOf
              codePointAt:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: number
              includes:
                type: includes
              endsWith:
                type: endsWith
              normalize:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                              const: NFC
                            - type: string
                              const: NFD
                            - type: string
                              const: NFKC
                            - type: string
                              const: NFKD
                      required:
                        - "0"
                    gives:
                      type: string
              repeat:
                type: repeat
              startsWith:
                type: startsWith
              anchor:
                type: anchor
              big:
                type: big
              blink:
                type: blink
              bold:
                type: bold
              fixed:
                type: fixed
              fontcolor:
                type: fontcolor
              fontsize:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      type: string
              italics:
                type: italics
              link:
                type: link
              small:
                type: small
              strike:
                type: strike
              sub:
                type: sub
              sup:
                type: sup
              padStart:
                type: padStart
              padEnd:
                type: padEnd
              trimEnd:
                type: trimEnd
              trimStart:
                type: trimStart
              trimLeft:
                type: trimLeft
              trimRight:
                type: trimRight
              matchAll:
                type: matchAll
              replaceAll:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          anyOf:
                            - type: string
                            - type: RegExp
                        "1":
                          type: string
                      required:
                        - "0"
                        - "1"
                    gives:
                      type: string
              at:
                anyOf:
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
                  - type: function
                    takes:
                      type: object
                      properties:
                        "0":
                          type: number
                      required:
                        - "0"
                    gives:
                      anyOf:
                        - type: undefined
                        - type: string
            required:
              - toString
              - charAt
              - charCodeAt
              - concat
              - indexOf
              - lastIndexOf
              - localeCompare
              - match
              - replace
              - search
              - slice
              - split
              - substring
              - toLowerCase
              - toLocaleLowerCase
              - toUpperCase
              - toLocaleUpperCase
              - trim
              - length
              - substr
              - valueOf
              - codePointAt
              - includes
              - endsWith
              - normalize
              - repeat
              - startsWith
              - anchor
              - big
              - blink
              - bold
              - fixed
              - fontcolor
              - fontsize
              - italics
              - link
              - small
              - strike
              - sub
              - sup
              - padStart
              - padEnd
              - trimEnd
              - trimStart
              - trimLeft
              - trimRight
              - matchAll
              - replaceAll
              - at
          seq:
            type: number
          run_id:
            type: string
          turn_id:
            type: string
          ns:
            type: array
            items:
              type: string
          agent:
            type: string
          at:
            type: string
          data:
            type: object
            properties:
              code:
                type: string
              detail:
                type: string
            required:
              - code
              - detail
        required:
          - type
          - seq
          - run_id
          - turn_id
          - ns
          - agent
          - at
          - data
  Archive:
    type: object
    properties:
      content:
        type: ReadableStream
      bytes:
        anyOf:
          - type: undefined
          - type: number
    required:
      - content
      - bytes
  Client:
    type: object
    properties:
      admin:
        type: object
        properties:
          tenants:
            type: object
            properties:
              create:
                type: function
                takes:
                  type: object
                  properties:
                    "0":
                      $ref: NewTenant
                  required:
                    - "0"
                gives:
                  type: Promise
                  items:
                    $ref: TenantWithKey
              list:
                type: function
                takes:
                  type: object
                  properties:
                    "0":
                      $ref: Paging
                  required: []
                gives:
                  type: object
                  properties:
                    page:
                      type: function
                      takes:
                        type: object
                        properties:
                          "0":
                            anyOf:
                              - type: "null"
                              - type: string
                        required: []
                      gives:
                        type: Promise
                        items:
                          type: object
                          properties:
                            data:
                              type: array
                              items:
                                $ref: Tenant
                            next_cursor:
                              anyOf:
                                - type: "null"
                                - type: string
                          required:
                            - data
                            - next_cursor
                    all:
                      type: function
                      takes:
                        type: object
                        properties: {}
                        required: []
                      gives:
                        type: Promise
                        items:
                          type: array
                          items:
                            $ref: Tenant
                  required:
                    - page
                    - all
              get:
                type: function
                takes:
                  type: object
                  properties:
                    "0":
                      type: string
                  required:
                    - "0"
                gives:
                  type: Promise
                  items:
                    $ref: Tenant
              update:
                type: function
                takes:
                  type: object
                  properties:
                    "0":
                      type: string
                    "1":
                      $ref: TenantPatch
                  required:
                    - "0"
                    - "1"
                gives:
                  type: Promise
                  items:
                    $ref: Tenant
              delete:
                type: function
                takes:
                  type: object
                  properties:
                    "0":
                      type: string
                  required:
                    - "0"
                gives:
                  type: Promise
                  items: {}
              createKey:
                type: function
                takes:
                  type: object
                  properties:
                    "0":
                      type: string
                    "1":
                      type: object
                      properties:
                        name:
                          type: string
                        scopes:
                          type: array
                          items:
                            $ref: Scope
                      required: []
                  required:
                    - "0"
                gives:
                  type: Promise
                  items:
                    $ref: CreatedKey
              export:
                type: function
                takes:
                  type: object
                  properties:
                    "0":
                      type: string
                  required:
                    - "0"
                gives:
                  type: Promise
                  items:
                    $ref: Archive
              import:
                type: function
                takes:
                  type: object
                  properties:
                    "0":
                      anyOf:
                        - type: Blob
                        - type: ReadableStream
                  required:
                    - "0"
                gives:
                  type: Promise
                  items:
                    $ref: TenantWithKey
            required:
              - create
              - list
              - get
              - update
              - delete
              - createKey
              - export
              - import
          usage:
            type: object
            properties:
              list:
                type: function
                takes:
                  type: object
                  properties:
                    "0":
                      $ref: AdminUsageQuery
                  required: []
                gives:
                  type: object
                  properties:
                    page:
                      type: function
                      takes:
                        type: object
                        properties:
                          "0":
                            anyOf:
                              - type: "null"
                              - type: string
                        required: []
                      gives:
                        type: Promise
                        items:
                          type: object
                          properties:
                            data:
                              type: array
                              items:
                                $ref: TenantUsageRow
                            next_cursor:
                              anyOf:
                                - type: "null"
                                - type: string
                          required:
                            - data
                            - next_cursor
                    all:
                      type: function
                      takes:
                        type: object
                        properties: {}
                        required: []
                      gives:
                        type: Promise
                        items:
                          type: array
                          items:
                            $ref: TenantUsageRow
                  required:
                    - page
                    - all
            required:
              - list
          reencrypt:
            type: function
            takes:
              type: object
              properties: {}
              required: []
            gives:
              type: Promise
              items:
                $ref: Reencryption
        required:
          - tenants
          - usage
          - reencrypt
      view:
        type: function
        takes:
          type: object
          properties:
            "0":
              type: string
            "1":
              $ref: ViewOptions
          required:
            - "0"
        gives:
          type: Promise
          items:
            $ref: ThreadView
      watch:
        type: function
        takes:
          type: object
          properties:
            "0":
              type: string
            "1":
              type: object
              properties:
                detailedTurns:
                  type: number
                onEvent:
                  type: function
                  takes:
                    type: object
                    properties:
                      "0":
                        $ref: ThreadEvent
                    required:
                      - "0"
                  gives: {}
                signal:
                  type: AbortSignal
                onState:
                  type: function
                  takes:
                    type: object
                    properties:
                      "0":
                        $ref: ConnectionState
                      "1":
                        type: Error
                    required:
                      - "0"
                  gives: {}
                silenceMs:
                  type: number
              required: []
          required:
            - "0"
        gives:
          type: AsyncGenerator
          items:
            $ref: ThreadView
      health:
        type: function
        takes:
          type: object
          properties: {}
          required: []
        gives:
          type: Promise
          items:
            type: object
            properties:
              status:
                type: string
                const: ok
            required:
              - status
      ready:
        type: function
        takes:
          type: object
          properties: {}
          required: []
        gives:
          type: Promise
          items:
            type: object
            properties:
              status:
                type: string
                const: ok
            required:
              - status
      with:
        type: function
        takes:
          type: object
          properties:
            "0":
              type: object
              properties:
                retries:
                  type: number
                timeoutMs:
                  type: number
                signal:
                  type: AbortSignal
              required: []
          required:
            - "0"
        gives:
          $ref: Client
      threads:
        type: object
        properties:
          create:
            type: function
            takes:
              type: object
              properties:
                "0":
                  $ref: NewThread
                "1":
                  $ref: Once
              required: []
            gives:
              type: Promise
              items:
                $ref: Thread
          list:
            type: function
            takes:
              type: object
              properties:
                "0":
                  $ref: ThreadQuery
              required: []
            gives:
              type: object
              properties:
                page:
                  type: function
                  takes:
                    type: object
                    properties:
                      "0":
                        anyOf:
                          - type: "null"
                          - type: string
                    required: []
                  gives:
                    type: Promise
                    items:
                      type: object
                      properties:
                        data:
                          type: array
                          items:
                            $ref: Thread
                        next_cursor:
                          anyOf:
                            - type: "null"
                            - type: string
                      required:
                        - data
                        - next_cursor
                all:
                  type: function
                  takes:
                    type: object
                    properties: {}
                    required: []
                  gives:
                    type: Promise
                    items:
                      type: array
                      items:
                        $ref: Thread
              required:
                - page
                - all
          get:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: string
              required:
                - "0"
            gives:
              type: Promise
              items:
                $ref: Thread
          update:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: string
                "1":
                  $ref: ThreadPatch
              required:
                - "0"
                - "1"
            gives:
              type: Promise
              items:
                $ref: Thread
          delete:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: string
              required:
                - "0"
            gives:
              type: Promise
              items: {}
        required:
          - create
          - list
          - get
          - update
          - delete
      messages:
        type: object
        properties:
          send:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: string
                "1":
                  $ref: NewMessage
                "2":
                  $ref: Once
              required:
                - "0"
                - "1"
            gives:
              type: Promise
              items:
                $ref: Run
          list:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: string
                "1":
                  $ref: Paging
              required:
                - "0"
            gives:
              type: object
              properties:
                page:
                  type: function
                  takes:
                    type: object
                    properties:
                      "0":
                        anyOf:
                          - type: "null"
                          - type: string
                    required: []
                  gives:
                    type: Promise
                    items:
                      type: object
                      properties:
                        data:
                          type: array
                          items:
                            $ref: Message
                        next_cursor:
                          anyOf:
                            - type: "null"
                            - type: string
                      required:
                        - data
                        - next_cursor
                all:
                  type: function
                  takes:
                    type: object
                    properties: {}
                    required: []
                  gives:
                    type: Promise
                    items:
                      type: array
                      items:
                        $ref: Message
              required:
                - page
                - all
        required:
          - send
          - list
      runs:
        type: object
        properties:
          list:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: string
                "1":
                  $ref: Paging
              required:
                - "0"
            gives:
              type: object
              properties:
                page:
                  type: function
                  takes:
                    type: object
                    properties:
                      "0":
                        anyOf:
                          - type: "null"
                          - type: string
                    required: []
                  gives:
                    type: Promise
                    items:
                      type: object
                      properties:
                        data:
                          type: array
                          items:
                            $ref: Run
                        next_cursor:
                          anyOf:
                            - type: "null"
                            - type: string
                      required:
                        - data
                        - next_cursor
                all:
                  type: function
                  takes:
                    type: object
                    properties: {}
                    required: []
                  gives:
                    type: Promise
                    items:
                      type: array
                      items:
                        $ref: Run
              required:
                - page
                - all
          get:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: string
                "1":
                  type: string
              required:
                - "0"
                - "1"
            gives:
              type: Promise
              items:
                $ref: Run
          cancel:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: string
                "1":
                  type: string
              required:
                - "0"
                - "1"
            gives:
              type: Promise
              items:
                $ref: Run
        required:
          - list
          - get
          - cancel
      interrupts:
        type: object
        properties:
          list:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: object
                  properties:
                    limit:
                      type: number
                    cursor:
                      type: string
                    status:
                      anyOf:
                        - type: string
                          const: answered
                        - type: string
                          const: expired
                        - type: string
                          const: open
                        - type: string
                          const: withdrawn
                    thread_id:
                      type: string
                  required: []
              required: []
            gives:
              type: object
              properties:
                page:
                  type: function
                  takes:
                    type: object
                    properties:
                      "0":
                        anyOf:
                          - type: "null"
                          - type: string
                    required: []
                  gives:
                    type: Promise
                    items:
                      type: object
                      properties:
                        data:
                          type: array
                          items:
                            $ref: Interrupt
                        next_cursor:
                          anyOf:
                            - type: "null"
                            - type: string
                      required:
                        - data
                        - next_cursor
                all:
                  type: function
                  takes:
                    type: object
                    properties: {}
                    required: []
                  gives:
                    type: Promise
                    items:
                      type: array
                      items:
                        $ref: Interrupt
              required:
                - page
                - all
          answer:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: object
                  properties:
                    interrupt_id:
                      type: string
                    thread_id:
                      type: string
                  required:
                    - interrupt_id
                    - thread_id
                "1":
                  $ref: Answer
                "2":
                  $ref: Once
              required:
                - "0"
                - "1"
            gives:
              type: Promise
              items:
                $ref: Run
          resume:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: string
                "1":
                  $ref: Resume
                "2":
                  $ref: Once
              required:
                - "0"
                - "1"
            gives:
              type: Promise
              items:
                $ref: Run
        required:
          - list
          - answer
          - resume
      events:
        type: object
        properties:
          stream:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: string
                "1":
                  type: object
                  properties:
                    after:
                      type: number
                    types:
                      type: array
                      items:
                        $ref: EventType
                    ns:
                      type: array
                      items:
                        type: string
                    subagents:
                      anyOf:
                        - type: boolean
                          const: false
                        - type: boolean
                          const: true
                    signal:
                      type: AbortSignal
                    onState:
                      type: function
                      takes:
                        type: object
                        properties:
                          "0":
                            $ref: ConnectionState
                          "1":
                            type: Error
                        required:
                          - "0"
                      gives: {}
                    silenceMs:
                      type: number
                  required: []
              required:
                - "0"
            gives:
              type: AsyncGenerator
              items:
                $ref: ThreadEvent
          list:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: string
                "1":
                  type: object
                  properties:
                    after:
                      type: number
                    types:
                      type: array
                      items:
                        $ref: EventType
                    ns:
                      type: array
                      items:
                        type: string
                    subagents:
                      anyOf:
                        - type: boolean
                          const: false
                        - type: boolean
                          const: true
                    limit:
                      type: number
                    cursor:
                      type: string
                  required: []
              required:
                - "0"
            gives:
              type: object
              properties:
                page:
                  type: function
                  takes:
                    type: object
                    properties:
                      "0":
                        anyOf:
                          - type: "null"
                          - type: string
                    required: []
                  gives:
                    type: Promise
                    items:
                      type: object
                      properties:
                        data:
                          type: array
                          items:
                            $ref: ThreadEvent
                        next_cursor:
                          anyOf:
                            - type: "null"
                            - type: string
                      required:
                        - data
                        - next_cursor
                all:
                  type: function
                  takes:
                    type: object
                    properties: {}
                    required: []
                  gives:
                    type: Promise
                    items:
                      type: array
                      items:
                        $ref: ThreadEvent
              required:
                - page
                - all
          page:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: string
                "1":
                  type: object
                  properties:
                    after:
                      type: number
                    types:
                      type: array
                      items:
                        $ref: EventType
                    ns:
                      type: array
                      items:
                        type: string
                    subagents:
                      anyOf:
                        - type: boolean
                          const: false
                        - type: boolean
                          const: true
                    limit:
                      type: number
                    cursor:
                      type: string
                  required: []
              required:
                - "0"
            gives:
              type: Promise
              items:
                $ref: EventPage
        required:
          - stream
          - list
          - page
      plan:
        type: object
        properties:
          get:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: string
              required:
                - "0"
            gives:
              type: Promise
              items:
                $ref: Plan
        required:
          - get
      files:
        type: object
        properties:
          list:
            type: function
            takes:
              type: object
              properties:
                "0":
                  $ref: FileOwner
                "1":
                  type: object
                  properties:
                    limit:
                      type: number
                    cursor:
                      type: string
                    prefix:
                      type: string
                  required: []
              required:
                - "0"
            gives:
              type: object
              properties:
                page:
                  type: function
                  takes:
                    type: object
                    properties:
                      "0":
                        anyOf:
                          - type: "null"
                          - type: string
                    required: []
                  gives:
                    type: Promise
                    items:
                      type: object
                      properties:
                        data:
                          type: array
                          items:
                            $ref: FileInfo
                        next_cursor:
                          anyOf:
                            - type: "null"
                            - type: string
                      required:
                        - data
                        - next_cursor
                all:
                  type: function
                  takes:
                    type: object
                    properties: {}
                    required: []
                  gives:
                    type: Promise
                    items:
                      type: array
                      items:
                        $ref: FileInfo
              required:
                - page
                - all
          get:
            type: function
            takes:
              type: object
              properties:
                "0":
                  $ref: FileOwner
                "1":
                  type: string
              required:
                - "0"
                - "1"
            gives:
              type: Promise
              items:
                $ref: FileContent
          put:
            type: function
            takes:
              type: object
              properties:
                "0":
                  $ref: FileOwner
                "1":
                  type: string
                "2":
                  anyOf:
                    - type: string
                    - type: Blob
                    - type: Uint8Array
                      items:
                        anyOf:
                          - type: ArrayBuffer
                          - type: SharedArrayBuffer
                "3":
                  $ref: Precondition
              required:
                - "0"
                - "1"
                - "2"
            gives:
              type: Promise
              items:
                $ref: FileInfo
          delete:
            type: function
            takes:
              type: object
              properties:
                "0":
                  $ref: FileOwner
                "1":
                  type: string
                "2":
                  type: object
                  properties:
                    ifMatch:
                      type: string
                  required: []
              required:
                - "0"
                - "1"
            gives:
              type: Promise
              items: {}
        required:
          - list
          - get
          - put
          - delete
      skills:
        type: object
        properties:
          list:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: object
                  properties:
                    user_id:
                      type: string
                    agent:
                      type: string
                    limit:
                      type: number
                    cursor:
                      type: string
                  required: []
              required: []
            gives:
              type: object
              properties:
                page:
                  type: function
                  takes:
                    type: object
                    properties:
                      "0":
                        anyOf:
                          - type: "null"
                          - type: string
                    required: []
                  gives:
                    type: Promise
                    items:
                      type: object
                      properties:
                        data:
                          type: array
                          items:
                            $ref: Skill
                        next_cursor:
                          anyOf:
                            - type: "null"
                            - type: string
                      required:
                        - data
                        - next_cursor
                all:
                  type: function
                  takes:
                    type: object
                    properties: {}
                    required: []
                  gives:
                    type: Promise
                    items:
                      type: array
                      items:
                        $ref: Skill
              required:
                - page
                - all
        required:
          - list
      store:
        type: object
        properties:
          put:
            type: function
            takes:
              type: object
              properties:
                "0":
                  $ref: NewItem
              required:
                - "0"
            gives:
              type: Promise
              items: {}
          get:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: object
                  properties:
                    namespace:
                      type: array
                      items:
                        type: string
                    key:
                      type: string
                    refresh_ttl:
                      anyOf:
                        - type: boolean
                          const: false
                        - type: boolean
                          const: true
                  required:
                    - namespace
                    - key
              required:
                - "0"
            gives:
              type: Promise
              items:
                anyOf:
                  - type: "null"
                  - $ref: StoreItem
          delete:
            type: function
            takes:
              type: object
              properties:
                "0":
                  $ref: ItemAddress
              required:
                - "0"
            gives:
              type: Promise
              items: {}
          search:
            type: function
            takes:
              type: object
              properties:
                "0":
                  $ref: ItemSearch
              required: []
            gives:
              type: Promise
              items:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: StoreItem
                required:
                  - items
          namespaces:
            type: function
            takes:
              type: object
              properties:
                "0":
                  $ref: NamespaceSearch
              required: []
            gives:
              type: Promise
              items:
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
        required:
          - put
          - get
          - delete
          - search
          - namespaces
      agents:
        type: object
        properties:
          put:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: string
                "1":
                  anyOf:
                    - type: string
                    - type: Uint8Array
                      items:
                        anyOf:
                          - type: ArrayBuffer
                          - type: SharedArrayBuffer
                    - $ref: AgentSpec
              required:
                - "0"
                - "1"
            gives:
              type: Promise
              items:
                $ref: Agent
          list:
            type: function
            takes:
              type: object
              properties:
                "0":
                  $ref: Paging
              required: []
            gives:
              type: object
              properties:
                page:
                  type: function
                  takes:
                    type: object
                    properties:
                      "0":
                        anyOf:
                          - type: "null"
                          - type: string
                    required: []
                  gives:
                    type: Promise
                    items:
                      type: object
                      properties:
                        data:
                          type: array
                          items:
                            $ref: AgentSummary
                        next_cursor:
                          anyOf:
                            - type: "null"
                            - type: string
                      required:
                        - data
                        - next_cursor
                all:
                  type: function
                  takes:
                    type: object
                    properties: {}
                    required: []
                  gives:
                    type: Promise
                    items:
                      type: array
                      items:
                        $ref: AgentSummary
              required:
                - page
                - all
          get:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: string
                "1":
                  type: number
              required:
                - "0"
            gives:
              type: Promise
              items:
                $ref: Agent
          versions:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: string
                "1":
                  $ref: Paging
              required:
                - "0"
            gives:
              type: object
              properties:
                page:
                  type: function
                  takes:
                    type: object
                    properties:
                      "0":
                        anyOf:
                          - type: "null"
                          - type: string
                    required: []
                  gives:
                    type: Promise
                    items:
                      type: object
                      properties:
                        data:
                          type: array
                          items:
                            $ref: AgentVersion
                        next_cursor:
                          anyOf:
                            - type: "null"
                            - type: string
                      required:
                        - data
                        - next_cursor
                all:
                  type: function
                  takes:
                    type: object
                    properties: {}
                    required: []
                  gives:
                    type: Promise
                    items:
                      type: array
                      items:
                        $ref: AgentVersion
              required:
                - page
                - all
          delete:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: string
              required:
                - "0"
            gives:
              type: Promise
              items: {}
        required:
          - put
          - list
          - get
          - versions
          - delete
      secrets:
        type: object
        properties:
          put:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: string
                "1":
                  $ref: NewSecret
              required:
                - "0"
                - "1"
            gives:
              type: Promise
              items:
                $ref: Secret
          list:
            type: function
            takes:
              type: object
              properties:
                "0":
                  $ref: Paging
              required: []
            gives:
              type: object
              properties:
                page:
                  type: function
                  takes:
                    type: object
                    properties:
                      "0":
                        anyOf:
                          - type: "null"
                          - type: string
                    required: []
                  gives:
                    type: Promise
                    items:
                      type: object
                      properties:
                        data:
                          type: array
                          items:
                            $ref: Secret
                        next_cursor:
                          anyOf:
                            - type: "null"
                            - type: string
                      required:
                        - data
                        - next_cursor
                all:
                  type: function
                  takes:
                    type: object
                    properties: {}
                    required: []
                  gives:
                    type: Promise
                    items:
                      type: array
                      items:
                        $ref: Secret
              required:
                - page
                - all
          delete:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: string
              required:
                - "0"
            gives:
              type: Promise
              items: {}
        required:
          - put
          - list
          - delete
      keys:
        type: object
        properties:
          create:
            type: function
            takes:
              type: object
              properties:
                "0":
                  $ref: NewKey
              required:
                - "0"
            gives:
              type: Promise
              items:
                $ref: CreatedKey
          list:
            type: function
            takes:
              type: object
              properties:
                "0":
                  $ref: Paging
              required: []
            gives:
              type: object
              properties:
                page:
                  type: function
                  takes:
                    type: object
                    properties:
                      "0":
                        anyOf:
                          - type: "null"
                          - type: string
                    required: []
                  gives:
                    type: Promise
                    items:
                      type: object
                      properties:
                        data:
                          type: array
                          items:
                            $ref: Key
                        next_cursor:
                          anyOf:
                            - type: "null"
                            - type: string
                      required:
                        - data
                        - next_cursor
                all:
                  type: function
                  takes:
                    type: object
                    properties: {}
                    required: []
                  gives:
                    type: Promise
                    items:
                      type: array
                      items:
                        $ref: Key
              required:
                - page
                - all
          delete:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: string
              required:
                - "0"
            gives:
              type: Promise
              items: {}
        required:
          - create
          - list
          - delete
      tokens:
        type: object
        properties:
          create:
            type: function
            takes:
              type: object
              properties:
                "0":
                  $ref: NewToken
              required:
                - "0"
            gives:
              type: Promise
              items:
                $ref: Token
        required:
          - create
      users:
        type: object
        properties:
          revoke:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: string
              required:
                - "0"
            gives:
              type: Promise
              items: {}
          delete:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: string
              required:
                - "0"
            gives:
              type: Promise
              items: {}
        required:
          - revoke
          - delete
      webhooks:
        type: object
        properties:
          create:
            type: function
            takes:
              type: object
              properties:
                "0":
                  $ref: NewWebhook
              required:
                - "0"
            gives:
              type: Promise
              items:
                $ref: CreatedWebhook
          list:
            type: function
            takes:
              type: object
              properties:
                "0":
                  $ref: Paging
              required: []
            gives:
              type: object
              properties:
                page:
                  type: function
                  takes:
                    type: object
                    properties:
                      "0":
                        anyOf:
                          - type: "null"
                          - type: string
                    required: []
                  gives:
                    type: Promise
                    items:
                      type: object
                      properties:
                        data:
                          type: array
                          items:
                            $ref: Webhook
                        next_cursor:
                          anyOf:
                            - type: "null"
                            - type: string
                      required:
                        - data
                        - next_cursor
                all:
                  type: function
                  takes:
                    type: object
                    properties: {}
                    required: []
                  gives:
                    type: Promise
                    items:
                      type: array
                      items:
                        $ref: Webhook
              required:
                - page
                - all
          delete:
            type: function
            takes:
              type: object
              properties:
                "0":
                  type: string
              required:
                - "0"
            gives:
              type: Promise
              items: {}
        required:
          - create
          - list
          - delete
      usage:
        type: object
        properties:
          list:
            type: function
            takes:
              type: object
              properties:
                "0":
                  $ref: UsageQuery
              required: []
            gives:
              type: object
              properties:
                page:
                  type: function
                  takes:
                    type: object
                    properties:
                      "0":
                        anyOf:
                          - type: "null"
                          - type: string
                    required: []
                  gives:
                    type: Promise
                    items:
                      type: object
                      properties:
                        data:
                          type: array
                          items:
                            $ref: UsageRow
                        next_cursor:
                          anyOf:
                            - type: "null"
                            - type: string
                      required:
                        - data
                        - next_cursor
                all:
                  type: function
                  takes:
                    type: object
                    properties: {}
                    required: []
                  gives:
                    type: Promise
                    items:
                      type: array
                      items:
                        $ref: UsageRow
              required:
                - page
                - all
          limits:
            type: function
            takes:
              type: object
              properties: {}
              required: []
            gives:
              type: Promise
              items:
                $ref: Allowance
        required:
          - list
          - limits
    required:
      - admin
      - view
      - watch
      - health
      - ready
      - with
      - threads
      - messages
      - runs
      - interrupts
      - events
      - plan
      - files
      - skills
      - store
      - agents
      - secrets
      - keys
      - tokens
      - users
      - webhooks
      - usage
  EventPage:
    type: object
    properties:
      data:
        type: array
        items:
          $ref: ThreadEvent
      next_cursor:
        anyOf:
          - type: "null"
          - type: string
      last_seq:
        type: number
    required:
      - data
      - next_cursor
      - last_seq
  Once:
    type: object
    properties:
      idempotencyKey:
        type: string
    required: []
  FileContent:
    type: object
    properties:
      content:
        type: Blob
      etag:
        type: string
    required:
      - content
      - etag
  FileOwner:
    anyOf:
      - $ref: OwnerQuery
      - type: object
        properties:
          thread_id:
            type: string
        required:
          - thread_id
  Precondition:
    type: object
    properties:
      ifMatch:
        type: string
      ifAbsent:
        anyOf:
          - type: boolean
            const: false
          - type: boolean
            const: true
    required: []
  Listing:
    type: object
    properties:
      page:
        type: function
        takes:
          type: object
          properties:
            "0":
              anyOf:
                - type: "null"
                - type: string
          required: []
        gives:
          type: Promise
          items:
            type: object
            properties:
              data:
                type: array
                items: {}
              next_cursor:
                anyOf:
                  - type: "null"
                  - type: string
            required:
              - data
              - next_cursor
      all:
        type: function
        takes:
          type: object
          properties: {}
          required: []
        gives:
          type: Promise
          items:
            type: array
            items: {}
    required:
      - page
      - all
  ConnectionState:
    anyOf:
      - type: string
        const: closed
      - type: string
        const: connecting
      - type: string
        const: open
      - type: string
        const: reconnecting
  EventFilter:
    type: object
    properties:
      after:
        type: number
      types:
        type: array
        items:
          $ref: EventType
      ns:
        type: array
        items:
          type: string
      subagents:
        anyOf:
          - type: boolean
            const: false
          - type: boolean
            const: true
    required: []
  StreamControl:
    type: object
    properties:
      signal:
        type: AbortSignal
      onState:
        type: function
        takes:
          type: object
          properties:
            "0":
              $ref: ConnectionState
            "1":
              type: Error
          required:
            - "0"
        gives: {}
      silenceMs:
        type: number
    required: []
  ClientOptions:
    type: object
    properties:
      url:
        type: string
      credential:
        anyOf:
          - type: string
          - type: function
            takes:
              type: object
              properties:
                "0":
                  type: string
              required: []
            gives:
              anyOf:
                - type: string
                - type: Promise
                  items:
                    type: string
      retries:
        type: number
      timeoutMs:
        type: number
      signal:
        type: AbortSignal
      fetch:
        type: fetch
    required:
      - url
  AgentView:
    type: object
    properties:
      messages:
        type: array
        items:
          $ref: MessageView
      todos:
        type: array
        items:
          $ref: Todo
    required:
      - messages
      - todos
  MessageView:
    type: object
    properties:
      id:
        type: string
      type:
        anyOf:
          - type: string
            const: ai
          - type: string
            const: human
      text:
        type: string
      reasoning:
        type: string
      content:
        anyOf:
          - type: string
          - type: array
            items: {}
      tool_calls:
        type: array
        items:
          $ref: ToolCallView
      streaming:
        type: boolean
      stopped:
        type: boolean
      turn_id:
        type: string
    required:
      - id
      - type
      - text
      - reasoning
      - content
      - tool_calls
      - streaming
      - stopped
  RunView:
    type: object
    properties:
      message:
        $ref: MessageView
      retrying:
        type: string
      run_id:
        type: string
      turn_id:
        type: string
      status:
        anyOf:
          - type: string
            const: cancelled
          - type: string
            const: error
          - type: string
            const: interrupted
          - type: string
            const: pending
          - type: string
            const: running
          - type: string
            const: success
      stop_reason:
        anyOf:
          - type: "null"
          - type: string
            const: awaiting_input
          - type: string
            const: budget_exhausted
          - type: string
            const: cancelled
          - type: string
            const: completed
          - type: string
            const: failed
          - type: string
            const: limit_reached
      output:
        anyOf:
          - type: "null"
          - type: string
      structured_response: {}
      error:
        anyOf:
          - type: "null"
          - type: object
            properties:
              code:
                type: string
              detail:
                type: string
            required:
              - code
              - detail
      usage:
        type: object
        properties:
          input_tokens:
            type: number
          output_tokens:
            type: number
          model_calls:
            type: number
        required:
          - input_tokens
          - output_tokens
          - model_calls
    required:
      - run_id
      - turn_id
      - status
  SubagentView:
    type: object
    properties:
      ns:
        type: array
        items:
          type: string
      name:
        type: string
      task_id:
        type: string
      status:
        anyOf:
          - type: string
            const: failed
          - type: string
            const: finished
          - type: string
            const: running
      started_at:
        type: string
      ended_at:
        type: string
      messages:
        type: array
        items:
          $ref: MessageView
      todos:
        type: array
        items:
          $ref: Todo
    required:
      - ns
      - name
      - status
      - started_at
      - messages
      - todos
  ThreadView:
    type: object
    properties:
      seq:
        type: number
      status:
        anyOf:
          - type: string
            const: busy
          - type: string
            const: error
          - type: string
            const: idle
          - type: string
            const: interrupted
      plan:
        anyOf:
          - type: "null"
          - $ref: Plan
      interrupts:
        type: array
        items:
          $ref: Interrupt
      active:
        type: array
        items:
          $ref: RunView
      ended:
        anyOf:
          - type: "null"
          - $ref: RunView
      warnings:
        type: array
        items:
          type: object
          properties:
            code:
              type: string
            detail:
              type: string
          required:
            - code
            - detail
      messages:
        type: array
        items:
          $ref: MessageView
      todos:
        type: array
        items:
          $ref: Todo
    required:
      - seq
      - status
      - plan
      - interrupts
      - active
      - ended
      - warnings
      - messages
      - todos
  ToolCallView:
    type: object
    properties:
      id:
        type: string
      name:
        type: string
      args: {}
      args_text:
        type: string
      status:
        anyOf:
          - type: string
            const: failed
          - type: string
            const: finished
          - type: string
            const: pending
          - type: string
            const: running
          - type: string
            const: waiting
          - type: string
            const: writing
      result:
        anyOf:
          - type: string
          - type: array
            items: {}
      interrupt:
        $ref: Interrupt
      subagents:
        type: array
        items:
          $ref: SubagentView
      started_at:
        type: string
      ended_at:
        type: string
      index:
        type: number
    required:
      - id
      - name
      - args
      - args_text
      - status
      - subagents
  ViewOptions:
    type: object
    properties:
      detailedTurns:
        type: number
      onEvent:
        type: function
        takes:
          type: object
          properties:
            "0":
              $ref: ThreadEvent
          required:
            - "0"
        gives: {}
    required: []
