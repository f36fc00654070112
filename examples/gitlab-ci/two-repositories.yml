# .gitlab-ci.yml that joins an Android and an iOS repository into one matrix. Put it in any project, such as
# that of the specs, and run it on a schedule. The links in the apps' reports are judged again by today's specs.
#
# Before the first run, copy download-reports.yml into .gitlab/, and add the token that it names.

include:
  - local: .gitlab/download-reports.yml

variables:
  CTC_GITLAB_PROJECT: qa/test-cases

ctc-matrix:
  extends: .download-reports
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  script:
    - >-
      ctc-mcp coverage --merge android.json --merge ios.json
      --report html=ctc.html --report csv=ctc.csv --report markdown=ctc.md
  coverage: '/CTC coverage: \d+(?:\.\d+)?%/'
  artifacts:
    when: always
    paths: [android.json, ios.json, ctc.html, ctc.csv, ctc.md]

.after-matrix:
  image: registry.example.com/tools/ctc-mcp:1 # built from examples/Dockerfile
  needs: [ctc-matrix]

ctc-threshold:
  extends: .after-matrix
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  script:
    - ctc-mcp coverage --merge android.json --merge ios.json --fail-under android=60 --fail-under ios=60

# The dashboard holds your specs and parts of your tests, and a Pages site can be public though its
# project is private. Turn on Pages access control, then set the CI/CD variable CTC_PUBLISH to true.
pages:
  extends: .after-matrix
  stage: deploy
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH && $CTC_PUBLISH == "true"
  script:
    - mkdir -p public
    - cp ctc.html public/index.html
  artifacts:
    paths: [public]

# For a release, give the apps and the specs one tag. Tag this project once the apps' pipelines have finished.
ctc-release:
  extends: .download-reports
  rules:
    - if: $CI_COMMIT_TAG
  variables:
    APP_REF: $CI_COMMIT_TAG
  script:
    - >-
      ctc-mcp coverage --ref "$CI_COMMIT_TAG" --merge android.json --merge ios.json
      --group-by requirement --report html=release.html --report checklist=checklist.csv
  artifacts:
    expire_in: never
    paths: [android.json, ios.json, release.html, checklist.csv]
