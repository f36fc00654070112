# .gitlab-ci.yml for an app repository, reading the specs from GitLab with a token.
#
# Before the first run:
# - Add a masked CI/CD variable CTC_GITLAB_TOKEN: a token of the specs project, with the scope
#   read_api and the role Reporter. Leave it unprotected, or merge request pipelines will not get it.
# - Commit the baseline: ctc-mcp coverage --baseline .ctc-baseline --update-baseline

workflow:
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH

stages: [test, coverage]

variables:
  CTC_GITLAB_PROJECT: qa/test-cases
  # Any image of yours with a shell and ctc-mcp on its PATH.
  CTC_IMAGE: registry.example.com/tools/ctc-mcp:1

# Your own test job. All that matters here is that it keeps its result files, also when tests fail.
unit-tests:
  stage: test
  image: registry.example.com/tools/android-sdk:35
  script:
    - ./gradlew testDebugUnitTest --continue
  artifacts:
    when: always
    paths: ["**/build/test-results/"]

# This job has no gate, since GitLab takes a percentage only from a job that passes.
ctc-report:
  stage: coverage
  image: $CTC_IMAGE
  when: always
  script:
    - >-
      ctc-mcp coverage --results '**/build/test-results/**/*.xml'
      --report html=ctc.html --report json=ctc.json --report codequality=ctc-quality.json
  coverage: '/CTC coverage: \d+(?:\.\d+)?%/'
  artifacts:
    when: always
    expose_as: Test case coverage
    paths: [ctc.html, ctc.json]
    reports:
      codequality: ctc-quality.json

# Fails when a case in the baseline has lost its test, or a marker names no case. New specs never trip it.
ctc-gate:
  stage: coverage
  image: $CTC_IMAGE
  needs: []
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  script:
    - ctc-mcp coverage --baseline .ctc-baseline --fail-on unknown-id
