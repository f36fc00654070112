# .gitlab-ci.yml that joins an Android and an iOS repository into one matrix. Put it in any project,
# such as that of the specs, and run it on a schedule. Each app's pipeline keeps a ctc.json from its
# ctc-report job, as in one-repository.yml; the links in those are judged again by today's specs.
#
# Before the first run, add a masked CI/CD variable CTC_GITLAB_TOKEN: a token with the scope read_api
# and the role Reporter in the specs project and both apps.

variables:
  CTC_GITLAB_PROJECT: qa/test-cases
  # Any image of yours with a shell, curl and ctc-mcp on its PATH.
  CTC_IMAGE: registry.example.com/tools/ctc-mcp:1

ctc-matrix:
  stage: build
  image: $CTC_IMAGE
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  script:
    # This takes the report of each app's latest successful pipeline on main. %2F is the slash of mobile/android.
    # Authorization, unlike PRIVATE-TOKEN, is a header that curl does not pass on when redirected to another host.
    - |
      for app in android ios; do
        curl --fail --silent --show-error --location --header "Authorization: Bearer $CTC_GITLAB_TOKEN" --output "$app.json" \
          "$CI_API_V4_URL/projects/mobile%2F$app/jobs/artifacts/main/raw/ctc.json?job=ctc-report"
      done
    - >-
      ctc-mcp coverage --merge android.json --merge ios.json
      --report html=ctc.html --report csv=ctc.csv --report markdown=ctc.md
  coverage: '/CTC coverage: \d+(?:\.\d+)?%/'
  artifacts:
    when: always
    paths: [android.json, ios.json, ctc.html, ctc.csv, ctc.md]

ctc-threshold:
  stage: test
  image: $CTC_IMAGE
  needs: [ctc-matrix]
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  script:
    - ctc-mcp coverage --merge android.json --merge ios.json --fail-under android=60 --fail-under ios=60

# The dashboard holds your specs and parts of your tests, and a Pages site can be public though its
# project is private. Turn on Pages access control, then set the CI/CD variable CTC_PUBLISH to true.
pages:
  stage: deploy
  image: $CTC_IMAGE
  needs: [ctc-matrix]
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH && $CTC_PUBLISH == "true"
  script:
    - mkdir -p public
    - cp ctc.html public/index.html
  artifacts:
    paths: [public]
