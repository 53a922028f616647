openapi: 3.1.0
info:
  title: Simpan
  version: "1"
  description: |
    Get a token from `POST /api/v1/tokens`, and send it as `Authorization: Bearer TOKEN`.

    - An error is an RFC 9457 `application/problem+json` whose `detail` says what to do.
    - Texts come in Korean with `Accept-Language: ko`, and otherwise in English.
    - `?wait=S` holds a call until the work has ended, and returns at that moment.
    - A list is `{items, next}`. Send `next` as `cursor` to get the following page.
    - Another user's submission, run or explanation is 404, except to an admin. A course's staff get the submissions that count for it.
servers:
  - url: /
tags:
  - name: Accounts
  - name: Problems
  - name: Submissions
  - name: Runs
  - name: Publishing
  - name: Courses
  - name: Grades

paths:
  /api/v1/users:
    post:
      operationId: signUp
      tags: [Accounts]
      summary: Sign up
      security: [{}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [username, password]
              properties:
                username: {type: string, description: "An email address, or 2 to 40 letters or digits. After the first, `_ . @ -` too."}
                password: {type: string, format: password, minLength: 8, maxLength: 200, description: 8 to 200 characters.}
                displayName: {type: string, maxLength: 60, description: Shown beside the username.}
                invitationCode: {type: string, description: Needed while the admins require one.}
      responses:
        "201":
          description: The account is made.
          content: {application/json: {schema: {$ref: "#/components/schemas/User"}}}
        "400": {$ref: "#/components/responses/Invalid"}
        "403": {$ref: "#/components/responses/NotAdmitted"}
        "409": {$ref: "#/components/responses/Taken"}
        "429": {$ref: "#/components/responses/TooMany"}
        default: {$ref: "#/components/responses/Other"}

  /api/v1/tokens:
    post:
      operationId: issueToken
      tags: [Accounts]
      summary: Get a token
      description: It lasts until it is revoked, or until the password changes.
      security: [{}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [username, password]
              properties:
                username: {type: string}
                password: {type: string, format: password}
                name: {type: string, maxLength: 60, description: "What the token is for, as the account page lists it."}
      responses:
        "201":
          description: The token, which is not shown again.
          content: {application/json: {schema: {$ref: "#/components/schemas/NewToken"}}}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/WrongPassword"}
        "403": {$ref: "#/components/responses/Disabled"}
        "429": {$ref: "#/components/responses/TooMany"}
        default: {$ref: "#/components/responses/Other"}

  /api/v1/me:
    get:
      operationId: getMe
      tags: [Accounts]
      summary: Get the token's owner
      security: [{bearer: []}]
      responses:
        "200":
          description: The account.
          content: {application/json: {schema: {$ref: "#/components/schemas/User"}}}
        "401": {$ref: "#/components/responses/NoToken"}
        default: {$ref: "#/components/responses/Other"}

  /api/v1/signout:
    post:
      operationId: revokeToken
      tags: [Accounts]
      summary: Revoke the token that is sent
      security: [{bearer: []}]
      responses:
        "204": {description: It is revoked.}
        "401": {$ref: "#/components/responses/NoToken"}
        default: {$ref: "#/components/responses/Other"}

  /api/v1/problems:
    get:
      operationId: listProblems
      tags: [Problems]
      summary: List the problems
      description: By slug. A token adds the hidden ones that its owner may open.
      security: [{}, {bearer: []}]
      parameters:
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: A page of problems.
          content: {application/json: {schema: {$ref: "#/components/schemas/ProblemList"}}}
        default: {$ref: "#/components/responses/Other"}
    post:
      operationId: importPackage
      tags: [Publishing]
      summary: Import a package
      description: It becomes a new problem, or a new revision of the one with that slug. Read the revision, then publish it.
      security: [{bearer: []}]
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required: [package]
              properties:
                package: {type: string, format: binary, contentMediaType: application/zip, description: "ICPC, Polygon, Hydro, FPS, QingdaoU or plain tests, or a zip of several. At most 512 MiB."}
                slug: {type: string, description: "Default: the file's name. Of several problems, the prefix of their slugs."}
                visible: {type: boolean, description: "`false` makes a new problem start hidden. One that has been published keeps its access."}
                course: {type: string, description: "The slug of the course that is to own it. It then starts hidden. A teacher must name one for a new problem. A problem that exists gets no new owner."}
      responses:
        "202":
          description: The check has begun.
          content: {application/json: {schema: {$ref: "#/components/schemas/NewImport"}}}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/NoToken"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "413": {$ref: "#/components/responses/TooLarge"}
        default: {$ref: "#/components/responses/Other"}

  /api/v1/problems/{slug}:
    get:
      operationId: getProblem
      tags: [Problems]
      summary: Get a problem's limits and samples
      security: [{}, {bearer: []}]
      parameters:
        - $ref: "#/components/parameters/slug"
      responses:
        "200":
          description: Its published revision.
          content: {application/json: {schema: {$ref: "#/components/schemas/Problem"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Other"}

  /api/v1/problems/{slug}/access:
    get:
      operationId: getAccess
      tags: [Publishing]
      summary: Get what learners get of a problem
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/slug"
      responses:
        "200":
          description: All three switches.
          content: {application/json: {schema: {$ref: "#/components/schemas/Access"}}}
        "401": {$ref: "#/components/responses/NoToken"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Other"}
    put:
      operationId: setAccess
      tags: [Publishing]
      summary: Hide or show a problem, its explanations or its answers
      description: It holds at once, also for earlier submissions and runs. It makes no revision, and no publication changes it. A switch that is left out stays as it is.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/slug"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                visible: {type: boolean, description: Whether learners can open the problem.}
                explanations: {type: boolean, description: Whether wrong submissions get a failing input.}
                answers: {type: boolean, description: "Whether a run on a learner's own input gets the reference's answer, a verdict and a replay."}
      responses:
        "200":
          description: All three switches.
          content: {application/json: {schema: {$ref: "#/components/schemas/Access"}}}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/NoToken"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Other"}

  /api/v1/problems/{slug}/input-format:
    get:
      operationId: getInputFormat
      tags: [Publishing]
      summary: Get a problem's input format, or the proposal for one
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/slug"
      responses:
        "200":
          description: That of the published revision.
          content: {application/json: {schema: {$ref: "#/components/schemas/InputFormatText"}}}
        "401": {$ref: "#/components/responses/NoToken"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Other"}
    put:
      operationId: confirmInputFormat
      tags: [Publishing]
      summary: Confirm an input format
      description: It begins a revision, which is rejected if the format has an error or refuses a test, and is published as any other.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/slug"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [text]
              properties:
                text: {type: string}
      responses:
        "202":
          description: The revision is being checked.
          content: {application/json: {schema: {$ref: "#/components/schemas/NewRevision"}}}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/NoToken"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/HasEngine"}
        default: {$ref: "#/components/responses/Other"}

  /api/v1/problems/{slug}/submissions:
    post:
      operationId: submit
      tags: [Submissions]
      summary: Submit a program
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/slug"
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required: [source]
              properties:
                source: {type: string, format: binary, contentMediaType: application/octet-stream, description: "At most 256 KiB, in UTF-8, UTF-16 or CP949."}
                language: {$ref: "#/components/schemas/Language", description: "Default: by the file's name, else `java`."}
      responses:
        "202":
          description: It is stored and queued.
          content: {application/json: {schema: {$ref: "#/components/schemas/Queued"}}}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/NoToken"}
        "404": {$ref: "#/components/responses/NotFound"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "429": {$ref: "#/components/responses/TooMany"}
        default: {$ref: "#/components/responses/Other"}

  /api/v1/submissions:
    get:
      operationId: listSubmissions
      tags: [Submissions]
      summary: List your submissions
      description: The newest first. An admin gets everyone's, and a course's staff also those that count for it.
      security: [{bearer: []}]
      parameters:
        - {name: problem, in: query, schema: {type: string}, description: Only those to the problem with this slug.}
        - {name: verdict, in: query, schema: {$ref: "#/components/schemas/Verdict"}, description: Only those with this verdict.}
        - {name: user, in: query, schema: {type: string}, description: Only those of this username.}
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: A page of submissions.
          content: {application/json: {schema: {$ref: "#/components/schemas/SubmissionList"}}}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/NoToken"}
        default: {$ref: "#/components/responses/Other"}

  /api/v1/submissions/{id}:
    get:
      operationId: getSubmission
      tags: [Submissions]
      summary: Get a submission's verdict
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/wait"
      responses:
        "200":
          description: The submission, as far as it has come.
          content: {application/json: {schema: {$ref: "#/components/schemas/Submission"}}}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/NoToken"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Other"}

  /api/v1/submissions/{id}/explanation:
    get:
      operationId: getExplanation
      tags: [Submissions]
      summary: Get a small input that a submission fails
      description: The input is generated afresh. It is never a hidden test.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/wait"
      responses:
        "200":
          description: The search, as far as it has come.
          content: {application/json: {schema: {$ref: "#/components/schemas/Explanation"}}}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/NoToken"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Other"}

  /api/v1/problems/{slug}/runs:
    post:
      operationId: startRun
      tags: [Runs]
      summary: Run a program on your own input
      description: A run is no submission, and counts for nothing.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/slug"
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required: [source, input]
              properties:
                source: {type: string, format: binary, contentMediaType: application/octet-stream, description: At most 256 KiB.}
                input: {type: string, format: binary, contentMediaType: application/octet-stream, description: At most 1 MiB.}
                language: {$ref: "#/components/schemas/Language", description: "Default: by the file's name, else `java`."}
      responses:
        "202":
          description: It is queued.
          content: {application/json: {schema: {$ref: "#/components/schemas/Queued"}}}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/NoToken"}
        "404": {$ref: "#/components/responses/NotFound"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "429": {$ref: "#/components/responses/TooMany"}
        default: {$ref: "#/components/responses/Other"}

  /api/v1/runs/{id}:
    get:
      operationId: getRun
      tags: [Runs]
      summary: Get a run's output and the expected answer
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/wait"
      responses:
        "200":
          description: The run, as far as it has come.
          content: {application/json: {schema: {$ref: "#/components/schemas/Run"}}}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/NoToken"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Other"}

  /api/v1/problems/{slug}/revisions:
    post:
      operationId: uploadTests
      tags: [Publishing]
      summary: Add tests, as a new revision
      description: Learners see nothing of it until it is published.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/slug"
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required: [files]
              properties:
                files:
                  type: array
                  items: {type: string, format: binary, contentMediaType: application/octet-stream}
                  description: Inputs, with or without answers, loose or zipped. At most 512 MiB and 20,000 files.
      responses:
        "202":
          description: The check has begun.
          content: {application/json: {schema: {$ref: "#/components/schemas/NewRevision"}}}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/NoToken"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "413": {$ref: "#/components/responses/TooLarge"}
        default: {$ref: "#/components/responses/Other"}

  /api/v1/problems/{slug}/revisions/{number}:
    get:
      operationId: getRevision
      tags: [Publishing]
      summary: Get a revision's faults, tests and changed verdicts
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/slug"
        - $ref: "#/components/parameters/number"
        - $ref: "#/components/parameters/wait"
      responses:
        "200":
          description: The revision, as far as its check has come.
          content: {application/json: {schema: {$ref: "#/components/schemas/Revision"}}}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/NoToken"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Other"}

  /api/v1/problems/{slug}/revisions/{number}/publish:
    post:
      operationId: publishRevision
      tags: [Publishing]
      summary: Publish a draft, or an earlier revision again
      description: The problem's submissions get their new verdicts.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/slug"
        - $ref: "#/components/parameters/number"
      responses:
        "200":
          description: It is published.
          content: {application/json: {schema: {$ref: "#/components/schemas/Revision"}}}
        "401": {$ref: "#/components/responses/NoToken"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/NotPublishable"}
        default: {$ref: "#/components/responses/Other"}

  /api/v1/problems/{slug}/package:
    get:
      operationId: exportPackage
      tags: [Publishing]
      summary: Export the published revision
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/slug"
        - {name: format, in: query, schema: {type: string, enum: ["2025-09", legacy], default: "2025-09"}, description: "`legacy` gives a flat zip for DOMjudge and problemtools."}
      responses:
        "200":
          description: A zip in the ICPC format.
          content: {application/zip: {schema: {type: string, format: binary, contentMediaType: application/zip}}}
        "401": {$ref: "#/components/responses/NoToken"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Other"}

  /api/v1/submissions/{id}/source:
    get:
      operationId: getSource
      tags: [Submissions]
      summary: Get a submission's file as it was sent
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/id"
      responses:
        "200":
          description: Its bytes.
          content: {"application/octet-stream": {schema: {type: string, format: binary}}}
        "401": {$ref: "#/components/responses/NoToken"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Other"}

  /api/v1/courses:
    get:
      operationId: listCourses
      tags: [Courses]
      summary: List your courses
      description: By slug. An admin gets all.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: A page of courses.
          content: {application/json: {schema: {$ref: "#/components/schemas/CourseList"}}}
        "401": {$ref: "#/components/responses/NoToken"}
        default: {$ref: "#/components/responses/Other"}
    post:
      operationId: createCourse
      tags: [Courses]
      summary: Create a course
      description: For admins.
      security: [{bearer: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [slug, title]
              properties:
                slug: {type: string}
                title: {type: string, maxLength: 100}
                timeZone: {type: string, description: "Such as `Asia/Seoul`. The pages show times in it. Default: the server's."}
      responses:
        "201":
          description: It is made, and has no members yet.
          content: {application/json: {schema: {$ref: "#/components/schemas/Course"}}}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/NoToken"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        default: {$ref: "#/components/responses/Other"}

  /api/v1/courses/{course}/members:
    get:
      operationId: listMembers
      tags: [Courses]
      summary: List a course's members
      description: For its teachers.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/course"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: A page of members, by username.
          content: {application/json: {schema: {$ref: "#/components/schemas/MemberList"}}}
        "401": {$ref: "#/components/responses/NoToken"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Other"}

  /api/v1/courses/{course}/members/{username}:
    put:
      operationId: setMember
      tags: [Courses]
      summary: Add or change a member
      description: For its teachers. Nothing that a learner sent before they joined counts.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/course"
        - $ref: "#/components/parameters/username"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [role]
              properties:
                role: {type: string, enum: [teacher, assistant, learner]}
                section: {type: string, maxLength: 60, description: "Left out, they are in none. An assistant without one looks after all."}
      responses:
        "200":
          description: The member.
          content: {application/json: {schema: {$ref: "#/components/schemas/Member"}}}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/NoToken"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        default: {$ref: "#/components/responses/Other"}
    delete:
      operationId: removeMember
      tags: [Courses]
      summary: Remove a member
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/course"
        - $ref: "#/components/parameters/username"
      responses:
        "204": {description: They are removed. Adding them again brings their work back.}
        "401": {$ref: "#/components/responses/NoToken"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        default: {$ref: "#/components/responses/Other"}

  /api/v1/courses/{course}/assignments:
    get:
      operationId: listAssignments
      tags: [Courses]
      summary: List a course's assignments
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/course"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: A page of assignments, by slug. A learner gets their own times.
          content: {application/json: {schema: {$ref: "#/components/schemas/AssignmentList"}}}
        "401": {$ref: "#/components/responses/NoToken"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Other"}

  /api/v1/courses/{course}/assignments/{assignment}:
    get:
      operationId: getAssignment
      tags: [Courses]
      summary: Get an assignment
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/course"
        - $ref: "#/components/parameters/assignment"
      responses:
        "200":
          description: A learner gets their own times. Until it opens to them, and from outside its networks, they get no description and no problems.
          content: {application/json: {schema: {$ref: "#/components/schemas/Assignment"}}}
        "401": {$ref: "#/components/responses/NoToken"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Other"}
    put:
      operationId: putAssignment
      tags: [Courses]
      summary: Make or replace an assignment
      description: For the course's teachers. Once its grades are final, its problems and points cannot change.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/course"
        - $ref: "#/components/parameters/assignment"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [title, opensAt, dueAt, problems]
              properties:
                title: {type: string, maxLength: 100}
                kind: {type: string, enum: [homework, exam, contest], description: "Default: `homework`, which takes none of the fields after `problems`."}
                description: {type: string, description: In Markdown.}
                opensAt: {type: string, format: date-time}
                dueAt: {type: string, format: date-time, description: A submission that is received at this very moment is in time.}
                lateUntil: {type: string, format: date-time, description: The end of the late window.}
                latePenaltyPercent: {type: number, description: For each day begun after a learner's own deadline.}
                sections: {type: object, additionalProperties: {$ref: "#/components/schemas/Times"}, description: "Other times, by the section's name."}
                counts: {type: string, enum: [best, last], description: "Default: `best`."}
                languages: {type: array, items: {$ref: "#/components/schemas/Language"}, description: "Those that count. Default: all."}
                weight: {type: number, description: "In the gradebook. Default: 1."}
                problems: {type: array, items: {$ref: "#/components/schemas/ProblemPoints"}, description: "In order: the course's own, or public ones."}
                lockdown: {type: boolean, description: "Whether a candidate reaches nothing else during their time. Default: true in an exam."}
                networks: {type: array, items: {type: string}, description: "In CIDR notation, those from which it can be sat. Default: all."}
                explanations: {type: boolean, description: "Whether wrong submissions are explained while it lasts. Default: false."}
                answers: {type: boolean, description: "Whether a run on one's own input gets the reference's answer while it lasts. Default: false."}
                freezeAt: {type: string, format: date-time, description: The scoreboard hides the results of what is received from this moment on.}
                publicScoreboard: {type: boolean, description: Whether anyone may read a contest's scoreboard.}
                released: {type: boolean, description: "Opens an exam's problems and explanations once its last end has passed, and lifts a freeze at once."}
      responses:
        "200":
          description: It is replaced. Extensions and overrides stay.
          content: {application/json: {schema: {$ref: "#/components/schemas/Assignment"}}}
        "201":
          description: It is made.
          content: {application/json: {schema: {$ref: "#/components/schemas/Assignment"}}}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/NoToken"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        default: {$ref: "#/components/responses/Other"}
    delete:
      operationId: deleteAssignment
      tags: [Courses]
      summary: Delete an assignment
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/course"
        - $ref: "#/components/parameters/assignment"
      responses:
        "204": {description: It is deleted. Its submissions stay.}
        "401": {$ref: "#/components/responses/NoToken"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        default: {$ref: "#/components/responses/Other"}

  /api/v1/courses/{course}/assignments/{assignment}/extensions/{username}:
    put:
      operationId: extend
      tags: [Courses]
      summary: Give a learner their own times
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/course"
        - $ref: "#/components/parameters/assignment"
        - $ref: "#/components/parameters/username"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [dueAt]
              properties:
                opensAt: {type: string, format: date-time}
                dueAt: {type: string, format: date-time}
      responses:
        "200":
          description: The extension.
          content: {application/json: {schema: {$ref: "#/components/schemas/Times"}}}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/NoToken"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        default: {$ref: "#/components/responses/Other"}
    delete:
      operationId: withdrawExtension
      tags: [Courses]
      summary: Withdraw an extension
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/course"
        - $ref: "#/components/parameters/assignment"
        - $ref: "#/components/parameters/username"
      responses:
        "204": {description: They have none now.}
        "401": {$ref: "#/components/responses/NoToken"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        default: {$ref: "#/components/responses/Other"}

  /api/v1/courses/{course}/assignments/{assignment}/scoreboard:
    get:
      operationId: getScoreboard
      tags: [Grades]
      summary: Get a scoreboard
      description: A contest's is for its course, or for anyone if it is public. That of an exam or homework is for teachers.
      security: [{}, {bearer: []}]
      parameters:
        - $ref: "#/components/parameters/course"
        - $ref: "#/components/parameters/assignment"
      responses:
        "200":
          description: Every learner, in order. Staff see through a freeze.
          content: {application/json: {schema: {$ref: "#/components/schemas/Scoreboard"}}}
        "401": {$ref: "#/components/responses/NoToken"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Other"}

  /api/v1/courses/{course}/assignments/{assignment}/questions:
    get:
      operationId: listQuestions
      tags: [Courses]
      summary: List questions and announcements
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/course"
        - $ref: "#/components/parameters/assignment"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: A page, the newest first. A learner gets their own, and those for all.
          content: {application/json: {schema: {$ref: "#/components/schemas/QuestionList"}}}
        "401": {$ref: "#/components/responses/NoToken"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Other"}
    post:
      operationId: askOrAnnounce
      tags: [Courses]
      summary: Ask a question, or as staff make an announcement
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/course"
        - $ref: "#/components/parameters/assignment"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [text]
              properties:
                text: {type: string, maxLength: 4000}
                problem: {type: string, description: The slug of the one that it is about.}
                audience: {type: string, enum: [all, unsealed], description: "Of an announcement. Default: `all`."}
      responses:
        "201":
          description: It is stored.
          content: {application/json: {schema: {$ref: "#/components/schemas/Question"}}}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/NoToken"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        default: {$ref: "#/components/responses/Other"}

  /api/v1/courses/{course}/assignments/{assignment}/questions/{id}:
    put:
      operationId: answerQuestion
      tags: [Courses]
      summary: Answer a question, or change an announcement
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/course"
        - $ref: "#/components/parameters/assignment"
        - {name: id, in: path, required: true, schema: {type: integer, format: int64}}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [text]
              properties:
                text: {type: string, maxLength: 4000}
                audience: {type: string, enum: [asker, all, unsealed], description: "Default: as it is, which at first is `asker`."}
      responses:
        "200":
          description: It is unread again.
          content: {application/json: {schema: {$ref: "#/components/schemas/Question"}}}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/NoToken"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        default: {$ref: "#/components/responses/Other"}

  /api/v1/courses/{course}/assignments/{assignment}/scores:
    get:
      operationId: listScores
      tags: [Grades]
      summary: List an assignment's scores
      description: Staff get their learners, and a learner their own row.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/course"
        - $ref: "#/components/parameters/assignment"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: A page of rows, by username.
          content: {application/json: {schema: {$ref: "#/components/schemas/ScoreList"}}}
        "401": {$ref: "#/components/responses/NoToken"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Other"}

  /api/v1/courses/{course}/assignments/{assignment}/scores/{username}/{problem}:
    put:
      operationId: overrideScore
      tags: [Grades]
      summary: Override a score
      description: For the learner's staff. Once the grades are final, for teachers only.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/course"
        - $ref: "#/components/parameters/assignment"
        - $ref: "#/components/parameters/username"
        - {name: problem, in: path, required: true, schema: {type: string}, description: The problem's slug.}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [score, reason]
              properties:
                score: {type: number, description: From 0 to the problem's points.}
                reason: {type: string, maxLength: 500, description: The learner sees it.}
      responses:
        "200":
          description: The score as it is now.
          content: {application/json: {schema: {$ref: "#/components/schemas/ProblemScore"}}}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/NoToken"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        default: {$ref: "#/components/responses/Other"}
    delete:
      operationId: withdrawOverride
      tags: [Grades]
      summary: Withdraw an override
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/course"
        - $ref: "#/components/parameters/assignment"
        - $ref: "#/components/parameters/username"
        - {name: problem, in: path, required: true, schema: {type: string}, description: The problem's slug.}
      responses:
        "204": {description: The score is what is worked out.}
        "401": {$ref: "#/components/responses/NoToken"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        default: {$ref: "#/components/responses/Other"}

  /api/v1/courses/{course}/assignments/{assignment}/final:
    put:
      operationId: setFinal
      tags: [Grades]
      summary: Finalise or reopen an assignment's grades
      description: Final scores are stored, and only an override changes one. It is refused while a score is pending.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/course"
        - $ref: "#/components/parameters/assignment"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [final]
              properties:
                final: {type: boolean}
      responses:
        "200":
          description: It is done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Finality"}}}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/NoToken"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        default: {$ref: "#/components/responses/Other"}

  /api/v1/courses/{course}/assignments/{assignment}/sources:
    get:
      operationId: getSources
      tags: [Grades]
      summary: Get the sources that give the scores
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/course"
        - $ref: "#/components/parameters/assignment"
      responses:
        "200":
          description: A zip with a folder for each problem and, in it, for each learner.
          content: {"application/zip": {schema: {type: string, format: binary}}}
        "401": {$ref: "#/components/responses/NoToken"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Other"}

  /api/v1/courses/{course}/assignments/{assignment}/similarity:
    get:
      operationId: getSimilarity
      tags: [Grades]
      summary: Get the pairs of submissions that are most alike
      description: It is evidence to read, not a finding. A comparison begins when what counts has changed since the last one.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/course"
        - $ref: "#/components/parameters/assignment"
        - {name: earlier, in: query, schema: {type: boolean}, description: Also compare with the earlier terms that you teach.}
        - $ref: "#/components/parameters/wait"
      responses:
        "200":
          description: The comparison, as far as it has come.
          content: {application/json: {schema: {$ref: "#/components/schemas/Similarity"}}}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/NoToken"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Other"}

  /api/v1/courses/{course}/grades:
    get:
      operationId: getGradebook
      tags: [Grades]
      summary: Get the gradebook
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/course"
        - {name: format, in: query, schema: {type: string, enum: [csv, xlsx]}, description: "Default: `csv`."}
        - {name: section, in: query, schema: {type: string}, description: Only the learners of this one.}
      responses:
        "200":
          description: A row for each of your learners, with the assignments that have opened.
          content: {"text/csv": {schema: {type: string, format: binary}}, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": {schema: {type: string, format: binary}}}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/NoToken"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Other"}

components:
  securitySchemes:
    bearer: {type: http, scheme: bearer, description: A token from POST /api/v1/tokens or from the account page.}

  parameters:
    slug: {name: slug, in: path, required: true, schema: {type: string}, description: The problem's slug.}
    id: {name: id, in: path, required: true, schema: {type: integer, format: int64}, description: The id that it got when it was sent.}
    number: {name: number, in: path, required: true, schema: {type: integer}, description: "The revision's number, from 1."}
    course: {name: course, in: path, required: true, schema: {type: string}, description: The course's slug.}
    assignment: {name: assignment, in: path, required: true, schema: {type: string}, description: The assignment's slug.}
    username: {name: username, in: path, required: true, schema: {type: string}, description: In any letter case.}
    cursor: {name: cursor, in: query, schema: {type: string}, description: The `next` of the page before.}
    wait: {name: wait, in: query, schema: {type: number, minimum: 0, maximum: 60}, description: "How many seconds to wait for the end, at most 60."}

  responses:
    Invalid:
      description: A field or a parameter is missing or breaks its rule.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/ProblemDetails"}}}
    NoToken:
      description: The token is missing or revoked.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/ProblemDetails"}}}
    WrongPassword:
      description: The username or the password is wrong.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/ProblemDetails"}}}
    Forbidden:
      description: Your role does not allow it.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/ProblemDetails"}}}
    NotAdmitted:
      description: Sign-up is closed, or the invitation code is wrong.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/ProblemDetails"}}}
    Disabled:
      description: The account is disabled.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/ProblemDetails"}}}
    NotFound:
      description: It does not exist, or is not yours to see.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/ProblemDetails"}}}
    Taken:
      description: The username is taken, in whatever letter case.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/ProblemDetails"}}}
    HasEngine:
      description: The problem has an engine, which takes the place of an input format.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/ProblemDetails"}}}
    NotPublishable:
      description: It is rejected or still being checked, or another revision was published since it began.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/ProblemDetails"}}}
    Conflict:
      description: The state of things does not allow it, as with a slug in use, an archived course or final grades.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/ProblemDetails"}}}
    TooLarge:
      description: It is over a limit, and nothing was stored.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/ProblemDetails"}}}
    TooMany:
      description: A rate limit is reached. `Retry-After` has the seconds to wait.
      headers: {Retry-After: {description: The seconds to wait., schema: {type: integer}}}
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/ProblemDetails"}}}
    Other:
      description: Any other fault, such as 415 for a wrong content type or 503 while the database is down.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/ProblemDetails"}}}

  schemas:
    Verdict:
      type: string
      enum: [AC, WA, TLE, MLE, OLE, RE, CE, JE]
      description: Accepted; wrong answer; time, memory or output limit exceeded; run-time, compile or judge error.
    Language:
      type: string
      enum: [java, cpp, c, python, pypy]
    Status:
      type: string
      enum: [queued, running, done]
    ProblemDetails:
      type: object
      required: [type, title, status, detail]
      properties:
        type: {type: string}
        title: {type: string}
        status: {type: integer}
        detail: {type: string, description: "The cause, and what to do about it."}
    User:
      type: object
      required: [username, displayName, admin]
      properties:
        username: {type: string}
        displayName: {type: string, description: May be empty.}
        admin: {type: boolean}
    NewToken:
      type: object
      required: [token]
      properties:
        token: {type: string}
    ProblemList:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/ProblemSummary"}}
        next: {type: [string, "null"], description: Null on the last page.}
    ProblemSummary:
      type: object
      required: [slug, title]
      properties:
        slug: {type: string}
        title: {type: string}
    Problem:
      type: object
      required: [slug, title, revision, timeLimitMs, memoryLimitMiB, testCount, samples, tags, difficulty, dialogues]
      properties:
        slug: {type: string}
        title: {type: string}
        revision: {type: integer}
        timeLimitMs: {type: integer}
        memoryLimitMiB: {type: integer}
        testCount: {type: integer, description: Samples included.}
        samples: {type: array, items: {$ref: "#/components/schemas/Sample"}, description: None for an interactive problem.}
        tags: {type: array, items: {type: string}}
        difficulty: {type: [integer, "null"], description: From 1 to 5.}
        dialogues: {type: array, items: {type: string}, description: "An interactive problem's samples. The judge's lines begin with `<`, and the program's with `>`."}
    Access:
      type: object
      required: [visible, explanations, answers]
      properties:
        visible: {type: boolean}
        explanations: {type: boolean}
        answers: {type: boolean}
    Sample:
      type: object
      required: [input, answer, cut]
      properties:
        input: {type: string}
        answer: {type: string}
        cut: {type: boolean, description: Whether it is so large that only its start is given.}
    Queued:
      type: object
      required: [id]
      properties:
        id: {type: integer, format: int64}
    SubmissionList:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/SubmissionSummary"}}
        next: {type: [string, "null"], description: Null on the last page.}
    SubmissionSummary:
      type: object
      required: [id, problem, revision, language, status, verdict, timeMs, memoryKiB, user, createdAt, score, maxScore]
      properties:
        id: {type: integer, format: int64}
        problem: {type: string}
        revision: {type: integer}
        language: {$ref: "#/components/schemas/Language"}
        status: {$ref: "#/components/schemas/Status"}
        verdict: {oneOf: [{$ref: "#/components/schemas/Verdict"}, {type: "null"}]}
        timeMs: {type: [integer, "null"]}
        memoryKiB: {type: [integer, "null"], format: int64}
        user: {type: string, description: The author's username.}
        createdAt: {type: string, format: date-time}
        score: {type: [number, "null"]}
        maxScore: {type: [number, "null"]}
    Submission:
      type: object
      required: [id, problem, revision, language, status, testsDone, verdict, timeMs, memoryKiB, message, tests, score, maxScore, groups, receivedAt]
      properties:
        id: {type: integer, format: int64}
        problem: {type: string, description: Its slug.}
        revision: {type: integer, description: The revision that the verdict is for.}
        language: {$ref: "#/components/schemas/Language"}
        status: {$ref: "#/components/schemas/Status"}
        testsDone: {type: integer, description: Counts up while it runs.}
        verdict: {oneOf: [{$ref: "#/components/schemas/Verdict"}, {type: "null"}], description: Null until it has one.}
        timeMs: {type: [integer, "null"], description: The most that a test took in a process of its own.}
        memoryKiB: {type: [integer, "null"], format: int64, description: The same.}
        message: {type: string, description: "Hints, the compiler's output, or where a sample differs. May be empty."}
        tests: {type: array, items: {$ref: "#/components/schemas/TestResult"}, description: "Those that counted. Without scores, they end at the first that failed."}
        score: {type: [number, "null"], description: 100 or 0 on a problem without scores. Null until it has a verdict.}
        maxScore: {type: [number, "null"], description: Null also where the problem sets no most.}
        groups: {type: array, items: {$ref: "#/components/schemas/GroupResult"}, description: Empty on a problem without scores.}
        receivedAt: {type: string, format: date-time, description: When its last byte arrived. Deadlines go by this.}
    GroupResult:
      type: object
      required: [name, score, maxScore, verdict]
      properties:
        name: {type: string, description: "`secret` where all hidden tests are one group."}
        score: {type: number}
        maxScore: {type: [number, "null"]}
        verdict: {oneOf: [{$ref: "#/components/schemas/Verdict"}, {type: "null"}], description: Null if it was skipped.}
    TestResult:
      type: object
      required: [number, verdict, timeMs, memoryKiB, shared]
      properties:
        number: {type: integer, description: From 1. Samples come first.}
        verdict: {$ref: "#/components/schemas/Verdict"}
        timeMs: {type: integer}
        memoryKiB: {type: integer, format: int64}
        shared: {type: boolean, description: "Whether it passed in a JVM with other tests. Its figures are then rough, and are not the submission's."}
    Explanation:
      type: object
      required: [status, message, input, expected, actual, verdict, mistake, line, growth]
      properties:
        status: {type: string, enum: [searching, found, none, "off"], description: "`off` where there is no search, as for an accepted program."}
        message: {type: string, description: "How the search stands, and notes about a crash or a limit."}
        input: {type: [string, "null"], description: This and the rest are null until an input is found.}
        expected: {type: [string, "null"]}
        actual: {type: [string, "null"], description: The start of what the program printed.}
        verdict: {oneOf: [{$ref: "#/components/schemas/Verdict"}, {type: "null"}], description: On this input. It can differ from the submission's.}
        mistake: {oneOf: [{$ref: "#/components/schemas/Mistake"}, {type: "null"}], description: "The wrong rule that the program follows, or a cause such as `integer-overflow`, if that is certain."}
        line: {type: [integer, "null"], description: The line of the source that crashed or overflowed on this input.}
        growth: {type: array, items: {$ref: "#/components/schemas/Timing"}, description: "For a TLE, the program's times on inputs of rising size. Otherwise empty."}
    Timing:
      type: object
      required: [inputBytes, timeMs]
      properties:
        inputBytes: {type: integer, format: int64}
        timeMs: {type: integer, description: At least the limit if the run was stopped.}
    Mistake:
      type: object
      required: [id, hint]
      properties:
        id: {type: string}
        hint: {type: string}
    Run:
      type: object
      required: [id, problem, status, verdict, output, errorOutput, expected, timeMs, memoryKiB, message]
      properties:
        id: {type: integer, format: int64}
        problem: {type: string}
        status: {$ref: "#/components/schemas/Status"}
        verdict: {oneOf: [{$ref: "#/components/schemas/Verdict"}, {type: "null"}], description: "Null until it is done, and for a normal end on an input that has no answer."}
        output: {type: [string, "null"]}
        errorOutput: {type: [string, "null"]}
        expected: {type: [string, "null"], description: Null for an input that breaks the constraints. `message` says why.}
        timeMs: {type: [integer, "null"]}
        memoryKiB: {type: [integer, "null"], format: int64}
        message: {type: string}
    InputFormatText:
      type: object
      required: [text, confirmed]
      properties:
        text: {type: [string, "null"], description: "Unless it is confirmed, what the tests and the statement suggest. Null if they suggest nothing."}
        confirmed: {type: boolean}
    NewRevision:
      type: object
      required: [slug, revision]
      properties:
        slug: {type: string}
        revision: {type: integer}
    NewImport:
      type: object
      required: [slug, revision, problems]
      properties:
        slug: {type: string, description: This and the revision are the first problem's.}
        revision: {type: integer}
        problems: {type: array, items: {$ref: "#/components/schemas/NewRevision"}}
    Revision:
      type: object
      required: [revision, status, current, tests, errors, warnings, changes, examples]
      properties:
        revision: {type: integer}
        status: {type: string, enum: [checking, draft, published, rejected], description: "`checking` until the preview is complete."}
        current: {type: boolean, description: Whether it is the one that is published now.}
        tests: {type: array, items: {$ref: "#/components/schemas/RevisionTest"}, description: "All of its tests, samples included."}
        errors: {type: array, items: {$ref: "#/components/schemas/Fault"}}
        warnings: {type: array, items: {$ref: "#/components/schemas/Fault"}}
        changes: {type: array, items: {$ref: "#/components/schemas/ChangedVerdict"}, description: The verdicts and scores that publishing changes.}
        examples: {type: array, items: {$ref: "#/components/schemas/ExampleVerdict"}, description: How a package's example submissions fared.}
    RevisionTest:
      type: object
      required: [name, sample]
      properties:
        name: {type: string}
        sample: {type: boolean}
    Fault:
      type: object
      required: [file, line, message]
      properties:
        file: {type: string, description: Empty if the fault lies in no one file.}
        line: {type: [integer, "null"]}
        message: {type: string}
    ChangedVerdict:
      type: object
      required: [submission, from, to, test]
      properties:
        submission: {type: integer, format: int64}
        from: {$ref: "#/components/schemas/Verdict"}
        to: {$ref: "#/components/schemas/Verdict"}
        test: {type: string, description: "The name of the test that it now fails, if any."}
        fromScore: {type: [number, "null"], description: Only where the problem has scores before or after.}
        toScore: {type: [number, "null"]}
    ExampleVerdict:
      type: object
      required: [name, verdict, timeMs, kept, score]
      properties:
        name: {type: string}
        verdict: {oneOf: [{$ref: "#/components/schemas/Verdict"}, {type: "null"}], description: Null if it was skipped.}
        timeMs: {type: integer}
        kept: {type: boolean, description: Whether the verdict is the one that its folder promises.}
        score: {type: [number, "null"], description: Null on a problem without scores.}
    CourseList:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Course"}}
        next: {type: [string, "null"], description: Null on the last page.}
    Course:
      type: object
      required: [slug, title, timeZone, archived, role]
      properties:
        slug: {type: string}
        title: {type: string}
        timeZone: {type: string}
        archived: {type: boolean}
        role: {type: string, enum: [teacher, assistant, learner], description: Yours. An admin teaches every course.}
    MemberList:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Member"}}
        next: {type: [string, "null"], description: Null on the last page.}
    Member:
      type: object
      required: [username, name, role, section]
      properties:
        username: {type: string}
        name: {type: string, description: May be empty.}
        role: {type: string, enum: [teacher, assistant, learner]}
        section: {type: string, description: May be empty.}
    AssignmentList:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/AssignmentSummary"}}
        next: {type: [string, "null"], description: Null on the last page.}
    AssignmentSummary:
      type: object
      required: [slug, title, kind, opensAt, dueAt]
      properties:
        slug: {type: string}
        title: {type: string}
        kind: {type: string}
        opensAt: {type: string, format: date-time}
        dueAt: {type: string, format: date-time}
    Assignment:
      type: object
      required: [slug, title, kind, description, opensAt, dueAt, lateUntil, latePenaltyPercent, sections, counts, languages, weight, problems, lockdown, networks, explanations, answers, freezeAt, publicScoreboard, released, final]
      properties:
        slug: {type: string}
        title: {type: string}
        kind: {type: string}
        description: {type: string}
        opensAt: {type: string, format: date-time}
        dueAt: {type: string, format: date-time}
        lateUntil: {type: [string, "null"], format: date-time}
        latePenaltyPercent: {type: number}
        sections: {type: object, additionalProperties: {$ref: "#/components/schemas/Times"}}
        counts: {type: string, enum: [best, last]}
        languages: {type: array, items: {$ref: "#/components/schemas/Language"}, description: Empty if all count.}
        weight: {type: number}
        problems: {type: array, items: {$ref: "#/components/schemas/ProblemPoints"}}
        lockdown: {type: boolean}
        networks: {type: array, items: {type: string}, description: "Empty for all, and for a learner."}
        explanations: {type: boolean}
        answers: {type: boolean}
        freezeAt: {type: [string, "null"], format: date-time}
        publicScoreboard: {type: boolean}
        released: {type: boolean}
        final: {type: boolean}
    Times:
      type: object
      required: [opensAt, dueAt]
      properties:
        opensAt: {type: [string, "null"], format: date-time, description: Null leaves it as it would otherwise be.}
        dueAt: {type: [string, "null"], format: date-time}
    ProblemPoints:
      type: object
      required: [slug, points]
      properties:
        slug: {type: string}
        points: {type: number}
    Scoreboard:
      type: object
      required: [frozen, byPoints, rows]
      properties:
        frozen: {type: boolean, description: Whether this reply hides results.}
        byPoints: {type: boolean, description: "Whether it ranks by `score`, since a problem has scores, and not under ICPC rules."}
        rows: {type: array, items: {$ref: "#/components/schemas/ScoreboardRow"}}
    ScoreboardRow:
      type: object
      required: [rank, username, name, solved, penalty, score]
      properties:
        rank: {type: integer, description: Those who tie share one.}
        username: {type: string}
        name: {type: string}
        solved: {type: integer}
        penalty: {type: integer, format: int64, description: In minutes.}
        score: {type: number}
    QuestionList:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Question"}}
        next: {type: [string, "null"], description: Null on the last page.}
    Question:
      type: object
      required: [id, problem, username, question, createdAt, answer, answeredAt, audience]
      properties:
        id: {type: integer, format: int64}
        problem: {type: [string, "null"]}
        username: {type: [string, "null"], description: "Who asked, for them and their staff."}
        question: {type: [string, "null"], description: Null in an announcement.}
        createdAt: {type: string, format: date-time}
        answer: {type: [string, "null"], description: Or an announcement's text.}
        answeredAt: {type: [string, "null"], format: date-time}
        audience: {type: string, enum: [asker, all, unsealed], description: "`all` reaches a learner while the problems are open to them, and `unsealed` at any time."}
    ScoreList:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/ScoreRow"}}
        next: {type: [string, "null"], description: Null on the last page.}
    ScoreRow:
      type: object
      required: [username, name, section, total, problems]
      properties:
        username: {type: string}
        name: {type: string}
        section: {type: string}
        total: {type: number}
        problems: {type: array, items: {$ref: "#/components/schemas/ProblemScore"}}
    ProblemScore:
      type: object
      required: [slug, score, late, pending, attempts, submission, reason]
      properties:
        slug: {type: string}
        score: {type: number, description: "After any penalty, with two decimals."}
        late: {type: boolean, description: Whether the submission that gives it is late.}
        pending: {type: boolean, description: Whether one that could change it is unjudged or JE.}
        attempts: {type: integer, description: How many submissions count.}
        submission: {type: [integer, "null"], format: int64, description: The one that gives it.}
        reason: {type: [string, "null"], description: Null unless it is overridden.}
    Finality:
      type: object
      required: [final]
      properties:
        final: {type: boolean}
    Similarity:
      type: object
      required: [status, pairs]
      properties:
        status: {type: string, enum: [running, done]}
        pairs: {type: array, items: {$ref: "#/components/schemas/SimilarPair"}, description: "The most alike first, up to 200 for each problem. Empty while it runs."}
    SimilarPair:
      type: object
      required: [problem, usernames, similarity, submissions, earlierTerm]
      properties:
        problem: {type: string}
        usernames: {type: array, items: {type: string}}
        similarity: {type: number, description: From 0 to 1.}
        submissions: {type: array, items: {type: integer, format: int64}}
        earlierTerm: {type: [string, "null"], description: "The slug of the second learner's course, if that is an earlier term."}
