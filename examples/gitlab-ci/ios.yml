# .gitlab-ci.yml for an iOS repository, with Xcode 16 or later. Set it up as one-repository.yml says.
# It was not run with Xcode, only with stand-ins for xcodebuild and xcrun.

include:
  - local: .gitlab/app-jobs.yml

workflow:
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
    - if: $CI_COMMIT_TAG

variables:
  CTC_GITLAB_PROJECT: qa/test-cases

# Only this job needs a Mac. Give it your runner's tag, your scheme and your simulator.
unit-tests:
  tags: [macos]
  script:
    # The results are exported when tests fail too, and the job then fails.
    - >-
      xcodebuild test -scheme App -destination 'platform=iOS Simulator,name=iPhone 17'
      -resultBundlePath Tests.xcresult || TESTS_EXIT=$?
    - xcrun xcresulttool get test-results tests --path Tests.xcresult > results.json
    - exit "${TESTS_EXIT:-0}"
  artifacts:
    when: always
    paths: [results.json]

ctc-report:
  needs: [unit-tests]
  variables:
    TEST_RESULTS: results.json
