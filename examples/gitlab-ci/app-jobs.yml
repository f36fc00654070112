# The jobs that every app's pipeline includes. Save this file as .gitlab/app-jobs.yml.

.ctc:
  image: registry.example.com/tools/ctc-mcp:1 # built from examples/Dockerfile
  needs: []

# This job has no gate, since GitLab takes a percentage only from a job that passes.
ctc-report:
  extends: .ctc
  when: always
  script:
    - >-
      ctc-mcp coverage ${TEST_RESULTS:+--results "$TEST_RESULTS"}
      --report html=ctc.html --report json=ctc.json --report codequality=ctc-quality.json
  # GitLab shows the average of all jobs' figures. Delete this key if another job reports code coverage, such as JaCoCo's.
  coverage: '/CTC coverage: \d+(?:\.\d+)?%/'
  artifacts:
    when: always
    expose_as: Test case coverage
    paths: [ctc.html, ctc.json]
    reports:
      codequality: ctc-quality.json

# Fails when the merge request leaves a case without its test, or a marker names no case. New specs never trip it.
ctc-gate:
  extends: .ctc
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    GIT_DEPTH: 0
  script:
    # The first variable is set only in merged results pipelines and merge trains, where the second is too old.
    - BASE=${CI_MERGE_REQUEST_TARGET_BRANCH_SHA:-$CI_MERGE_REQUEST_DIFF_BASE_SHA}
    - ctc-mcp coverage --compare "$BASE" --fail-on lost,unknown-id --report markdown=ctc.md
  artifacts:
    when: always
    expose_as: Test cases lost and gained
    paths: [ctc.md]
