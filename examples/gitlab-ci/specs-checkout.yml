# .gitlab-ci.yml for an app repository, fetching the specs with git. It needs no token of yours,
# and works where a job token may not call GitLab's repository API.
#
# Before the first run:
# - Copy app-jobs.yml into .gitlab/.
# - In the specs project, add this project to the CI/CD job token allowlist.
#
# To count results too, add the last two jobs of one-repository.yml or ios.yml.
# To gate on a baseline too, add --baseline .ctc-baseline to ctc-gate, and commit the file that this writes:
#   ctc-mcp coverage --specs ../test-cases --baseline .ctc-baseline --update-baseline

include:
  - local: .gitlab/app-jobs.yml

workflow:
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
    - if: $CI_COMMIT_TAG

variables:
  SPECS_PROJECT: qa/test-cases

.ctc:
  before_script:
    # CI_SERVER_URL has the instance's port and sub-path.
    - export CTC_SPECS_REPO="$CI_SERVER_PROTOCOL://gitlab-ci-token:$CI_JOB_TOKEN@${CI_SERVER_URL#*://}/$SPECS_PROJECT.git"
    - if [ -n "$CI_SERVER_TLS_CA_FILE" ]; then export GIT_SSL_CAINFO="$CI_SERVER_TLS_CA_FILE"; fi
