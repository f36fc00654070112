# A job that extends .download-reports starts with android.json and ios.json: the ctc.json of each app's
# latest finished pipeline on APP_REF, whether it passed or failed. Save this file as .gitlab/download-reports.yml.
#
# It needs a masked CI/CD variable CTC_GITLAB_TOKEN: a token with the scope read_api and the role Reporter
# in the specs project and both apps. Leave it unprotected, or merge request pipelines will not get it.

.download-reports:
  image: registry.example.com/tools/ctc-mcp:1 # built from examples/Dockerfile
  variables:
    APP_REF: main
  before_script:
    # Authorization, unlike PRIVATE-TOKEN, is a header that curl does not pass on when redirected to another host.
    # GitLab's download by ref is of no use here: it gives the latest pipeline that passed.
    - |
      api() {
        curl --fail --silent --show-error --location --retry 2 --header "Authorization: Bearer $CTC_GITLAB_TOKEN" \
          ${CI_SERVER_TLS_CA_FILE:+--cacert "$CI_SERVER_TLS_CA_FILE"} "$@"
      }
      download() {
        project="$CI_API_V4_URL/projects/$(jq -rn --arg path "$1" '$path | @uri')"
        pipelines=$(api --get --data-urlencode "ref=$APP_REF" "$project/pipelines?per_page=100")
        for pipeline in $(printf %s "$pipelines" | jq --arg ref "$APP_REF" \
          '.[] | select(.ref == $ref and (.status | IN("success", "failed", "manual"))).id'); do
          jobs=$(api "$project/pipelines/$pipeline/jobs?per_page=100")
          job=$(printf %s "$jobs" | jq '.[] | select(.name == "ctc-report" and (.status | IN("success", "failed"))).id')
          if [ -n "$job" ]; then
            echo "$1: downloading ctc.json from job $job of pipeline $pipeline"
            api --output "$2" "$project/jobs/$job/artifacts/ctc.json"
            return
          fi
        done
        echo "$1: no finished pipeline on $APP_REF has run ctc-report" >&2
        return 1
      }
    - download mobile/android android.json
    - download mobile/ios ios.json
