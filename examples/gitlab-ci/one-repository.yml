# .gitlab-ci.yml for an Android repository, reading the specs from GitLab with a token.
#
# Before the first run:
# - Copy app-jobs.yml into .gitlab/.
# - Add a masked CI/CD variable CTC_GITLAB_TOKEN: a token of the specs project, with the scope
#   read_api and the role Reporter. Leave it unprotected, or merge request pipelines will not get it.

include:
  - local: .gitlab/app-jobs.yml

workflow:
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
    - if: $CI_COMMIT_TAG

variables:
  CTC_GITLAB_PROJECT: qa/test-cases

# Your own test job. All that matters here is that it keeps its result files, also when tests fail.
unit-tests:
  image: registry.example.com/tools/android-sdk:35
  script:
    - ./gradlew testDebugUnitTest --continue
  artifacts:
    when: always
    paths: ["**/build/test-results/"]

ctc-report:
  needs: [unit-tests]
  variables:
    TEST_RESULTS: "**/build/test-results/**/*.xml"
