# .gitlab-ci.yml for the specs project. It checks a merge request's specs, and lists the apps' tests that it touches.
#
# Before the first run, copy download-reports.yml into .gitlab/, and add the token that it names.

include:
  - local: .gitlab/download-reports.yml

# Fails when the specs have errors, or a test is left with an id that no case has.
ctc-changes:
  extends: .download-reports
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    GIT_DEPTH: 0
  script:
    - ctc-mcp lint --specs .
    # The first variable is set only in merged results pipelines and merge trains, where the second is too old.
    - BASE=${CI_MERGE_REQUEST_TARGET_BRANCH_SHA:-$CI_MERGE_REQUEST_DIFF_BASE_SHA}
    - >-
      ctc-mcp changes --specs . --since "$BASE" --merge android.json --merge ios.json
      --fail-on orphaned --report markdown=changes.md
  artifacts:
    when: always
    expose_as: Tests that this change touches
    paths: [changes.md]
