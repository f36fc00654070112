# .gitlab-ci.yml for an app repository, reading the specs from a checkout. It needs no token of yours,
# and works where a job token may not call GitLab's repository API.
#
# Before the first run:
# - In the specs project, add this project to the CI/CD job token allowlist.
# - Commit the baseline: ctc-mcp coverage --baseline .ctc-baseline --update-baseline
#
# To count results too, add the test job and the --results flag of one-repository.yml.

workflow:
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH

variables:
  SPECS_PROJECT: qa/test-cases
  # Any image of yours with a shell, git and ctc-mcp on its PATH.
  CTC_IMAGE: registry.example.com/tools/ctc-mcp:1

.with-specs:
  image: $CTC_IMAGE
  before_script:
    - SPECS=$(mktemp -d)
    - git clone --depth 1 "https://gitlab-ci-token:$CI_JOB_TOKEN@$CI_SERVER_HOST:$CI_SERVER_PORT/$SPECS_PROJECT.git" "$SPECS"

# This job has no gate, since GitLab takes a percentage only from a job that passes.
ctc-report:
  extends: .with-specs
  script:
    - ctc-mcp coverage --specs "$SPECS" --report html=ctc.html --report json=ctc.json
  coverage: '/CTC coverage: \d+(?:\.\d+)?%/'
  artifacts:
    when: always
    expose_as: Test case coverage
    paths: [ctc.html, ctc.json]

ctc-gate:
  extends: .with-specs
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  script:
    - ctc-mcp coverage --specs "$SPECS" --baseline .ctc-baseline --fail-on unknown-id
