version: "2"
linters:
  default: standard
  enable: [bodyclose, copyloopvar, depguard, errorlint, forbidigo, gocritic, lll, misspell, nilerr, nolintlint, revive, unconvert, unparam, usestdlibvars]
  settings:
    # Each package may import the leaves and those listed for it: docs/dev/architecture.md has the same table.
    # An entry is a prefix unless it ends in $, and a rule applies together with every other that names the file.
    depguard:
      rules:
        leaves:
          files: ["**/internal/{problem,platform,near,english,calendar,textfile,atomicfile,terminal,weblink,version,demo}/**", "!$test"]
          deny: &internal [{pkg: ctc-mcp/, desc: see the table in docs/dev/architecture.md}]
        jsonc:
          files: ["**/internal/jsonc/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [
            &problem ctc-mcp/internal/problem$, &platform ctc-mcp/internal/platform$, &near ctc-mcp/internal/near$,
            &english ctc-mcp/internal/english$, &calendar ctc-mcp/internal/calendar$, &textfile ctc-mcp/internal/textfile$,
            &atomicfile ctc-mcp/internal/atomicfile$, &terminal ctc-mcp/internal/terminal$, &weblink ctc-mcp/internal/weblink$,
            &version ctc-mcp/internal/version$, &demo ctc-mcp/internal/demo$]
        sheet:
          files: ["**/internal/sheet/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [
            *problem, *platform, *near, *english, *calendar, *textfile, *atomicfile, *terminal, *weblink, *version, *demo]
        git:
          files: ["**/internal/git/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [
            *problem, *platform, *near, *english, *calendar, *textfile, *atomicfile, *terminal, *weblink, *version, *demo]
        config:
          files: ["**/internal/config/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [
            *problem, *platform, *near, *english, *calendar, *textfile, *atomicfile, *terminal, *weblink, *version, *demo,
            ctc-mcp/internal/jsonc$]
        spec:
          files: ["**/internal/spec/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [
            *problem, *platform, *near, *english, *calendar, *textfile, *atomicfile, *terminal, *weblink, *version, *demo]
        specfile:
          files: ["**/internal/specfile/**", "!**/spectest/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [
            *problem, *platform, *near, *english, *calendar, *textfile, *atomicfile, *terminal, *weblink, *version, *demo,
            ctc-mcp/internal/spec$, ctc-mcp/internal/specfile/]
        gitlab:
          files: ["**/internal/gitlab/**", "!**/gitlabtest/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [
            *problem, *platform, *near, *english, *calendar, *textfile, *atomicfile, *terminal, *weblink, *version, *demo,
            ctc-mcp/internal/config$]
        cache:
          files: ["**/internal/cache/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [
            *problem, *platform, *near, *english, *calendar, *textfile, *atomicfile, *terminal, *weblink, *version, *demo]
        registry:
          files: ["**/internal/registry/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [
            *problem, *platform, *near, *english, *calendar, *textfile, *atomicfile, *terminal, *weblink, *version, *demo,
            ctc-mcp/internal/spec$, ctc-mcp/internal/registry/]
        specstore:
          files: ["**/internal/specstore/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [
            *problem, *platform, *near, *english, *calendar, *textfile, *atomicfile, *terminal, *weblink, *version, *demo,
            ctc-mcp/internal/config$, ctc-mcp/internal/gitlab$, ctc-mcp/internal/git$, ctc-mcp/internal/cache$, ctc-mcp/internal/spec$,
            ctc-mcp/internal/specfile$, ctc-mcp/internal/registry$]
        repo:
          files: ["**/internal/repo/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [
            *problem, *platform, *near, *english, *calendar, *textfile, *atomicfile, *terminal, *weblink, *version, *demo,
            ctc-mcp/internal/jsonc$, ctc-mcp/internal/git$]
        filetree:
          files: ["**/internal/filetree/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [
            *problem, *platform, *near, *english, *calendar, *textfile, *atomicfile, *terminal, *weblink, *version, *demo,
            ctc-mcp/internal/repo$, ctc-mcp/internal/git$]
        scan:
          files: ["**/internal/scan/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [
            *problem, *platform, *near, *english, *calendar, *textfile, *atomicfile, *terminal, *weblink, *version, *demo,
            ctc-mcp/internal/repo$, ctc-mcp/internal/scan/]
        buildsys:
          files: ["**/internal/buildsys/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [
            *problem, *platform, *near, *english, *calendar, *textfile, *atomicfile, *terminal, *weblink, *version, *demo,
            ctc-mcp/internal/filetree$, ctc-mcp/internal/repo$, ctc-mcp/internal/buildsys/]
        workspace:
          files: ["**/internal/workspace/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [
            *problem, *platform, *near, *english, *calendar, *textfile, *atomicfile, *terminal, *weblink, *version, *demo,
            ctc-mcp/internal/repo$, ctc-mcp/internal/filetree$, ctc-mcp/internal/scan$, ctc-mcp/internal/buildsys$,
            ctc-mcp/internal/git$]
        results:
          files: ["**/internal/results/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [
            *problem, *platform, *near, *english, *calendar, *textfile, *atomicfile, *terminal, *weblink, *version, *demo,
            ctc-mcp/internal/results/]
        manual:
          files: ["**/internal/manual/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [
            *problem, *platform, *near, *english, *calendar, *textfile, *atomicfile, *terminal, *weblink, *version, *demo,
            ctc-mcp/internal/sheet$, ctc-mcp/internal/results$]
        testmatch:
          files: ["**/internal/testmatch/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [
            *problem, *platform, *near, *english, *calendar, *textfile, *atomicfile, *terminal, *weblink, *version, *demo,
            ctc-mcp/internal/scan$, ctc-mcp/internal/results$]
        coverage:
          files: ["**/internal/coverage/**", "!**/coveragetest/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [
            *problem, *platform, *near, *english, *calendar, *textfile, *atomicfile, *terminal, *weblink, *version, *demo,
            ctc-mcp/internal/spec$, ctc-mcp/internal/repo$, ctc-mcp/internal/scan$, ctc-mcp/internal/results$,
            ctc-mcp/internal/testmatch$]
        delta:
          files: ["**/internal/delta/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [
            *problem, *platform, *near, *english, *calendar, *textfile, *atomicfile, *terminal, *weblink, *version, *demo,
            ctc-mcp/internal/spec$, ctc-mcp/internal/coverage$, ctc-mcp/internal/scan$, ctc-mcp/internal/results$]
        gate:
          files: ["**/internal/gate/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [
            *problem, *platform, *near, *english, *calendar, *textfile, *atomicfile, *terminal, *weblink, *version, *demo,
            ctc-mcp/internal/coverage$, ctc-mcp/internal/spec$, ctc-mcp/internal/repo$, ctc-mcp/internal/scan$,
            ctc-mcp/internal/results$, ctc-mcp/internal/testmatch$, ctc-mcp/internal/delta$]
        measure:
          files: ["**/internal/measure/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [
            *problem, *platform, *near, *english, *calendar, *textfile, *atomicfile, *terminal, *weblink, *version, *demo,
            ctc-mcp/internal/workspace$,
            ctc-mcp/internal/manual$, ctc-mcp/internal/delta$, ctc-mcp/internal/coverage$, ctc-mcp/internal/spec$,
            ctc-mcp/internal/repo$, ctc-mcp/internal/scan$, ctc-mcp/internal/results$, ctc-mcp/internal/testmatch$]
        report:
          files: ["**/internal/report/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [
            *problem, *platform, *near, *english, *calendar, *textfile, *atomicfile, *terminal, *weblink, *version, *demo,
            ctc-mcp/internal/coverage$, ctc-mcp/internal/spec$, ctc-mcp/internal/repo$, ctc-mcp/internal/scan$,
            ctc-mcp/internal/results$, ctc-mcp/internal/testmatch$, ctc-mcp/internal/delta$, ctc-mcp/internal/gate$,
            ctc-mcp/internal/manual$, ctc-mcp/internal/report/]
        placement:
          files: ["**/internal/placement/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [
            *problem, *platform, *near, *english, *calendar, *textfile, *atomicfile, *terminal, *weblink, *version, *demo,
            ctc-mcp/internal/spec$, ctc-mcp/internal/registry$, ctc-mcp/internal/filetree$, ctc-mcp/internal/scan$,
            ctc-mcp/internal/buildsys$, ctc-mcp/internal/repo$, ctc-mcp/internal/registry/words$]
        template:
          files: ["**/internal/template/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [
            *problem, *platform, *near, *english, *calendar, *textfile, *atomicfile, *terminal, *weblink, *version, *demo,
            ctc-mcp/internal/spec$, ctc-mcp/internal/repo$, ctc-mcp/internal/scan$]
        marker:
          files: ["**/internal/marker/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [
            *problem, *platform, *near, *english, *calendar, *textfile, *atomicfile, *terminal, *weblink, *version, *demo,
            ctc-mcp/internal/spec$, ctc-mcp/internal/repo$, ctc-mcp/internal/scan$]
        runcmd:
          files: ["**/internal/runcmd/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [
            *problem, *platform, *near, *english, *calendar, *textfile, *atomicfile, *terminal, *weblink, *version, *demo,
            ctc-mcp/internal/repo$, ctc-mcp/internal/scan$, ctc-mcp/internal/buildsys$]
        affected:
          files: ["**/internal/affected/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [
            *problem, *platform, *near, *english, *calendar, *textfile, *atomicfile, *terminal, *weblink, *version, *demo,
            ctc-mcp/internal/spec$, ctc-mcp/internal/registry$, ctc-mcp/internal/git$, ctc-mcp/internal/filetree$,
            ctc-mcp/internal/scan$, ctc-mcp/internal/repo$]
        importer:
          files: ["**/internal/importer/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [
            *problem, *platform, *near, *english, *calendar, *textfile, *atomicfile, *terminal, *weblink, *version, *demo,
            ctc-mcp/internal/sheet$, ctc-mcp/internal/spec$, ctc-mcp/internal/specfile$, ctc-mcp/internal/importer/]
        authoring:
          files: ["**/internal/authoring/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [
            *problem, *platform, *near, *english, *calendar, *textfile, *atomicfile, *terminal, *weblink, *version, *demo,
            ctc-mcp/internal/spec$, ctc-mcp/internal/specfile$, ctc-mcp/internal/registry$]
        service:
          files: ["**/internal/service/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [
            *problem, *platform, *near, *english, *calendar, *textfile, *atomicfile, *terminal, *weblink, *version, *demo,
            ctc-mcp/internal/jsonc$, ctc-mcp/internal/sheet$, ctc-mcp/internal/git$, ctc-mcp/internal/config$, ctc-mcp/internal/spec$,
            ctc-mcp/internal/specfile$, ctc-mcp/internal/gitlab$, ctc-mcp/internal/cache$, ctc-mcp/internal/registry$,
            ctc-mcp/internal/specstore$, ctc-mcp/internal/repo$, ctc-mcp/internal/filetree$, ctc-mcp/internal/scan$,
            ctc-mcp/internal/buildsys$, ctc-mcp/internal/workspace$, ctc-mcp/internal/results$, ctc-mcp/internal/manual$,
            ctc-mcp/internal/testmatch$, ctc-mcp/internal/coverage$, ctc-mcp/internal/delta$, ctc-mcp/internal/gate$,
            ctc-mcp/internal/measure$, ctc-mcp/internal/report$, ctc-mcp/internal/placement$, ctc-mcp/internal/template$,
            ctc-mcp/internal/marker$, ctc-mcp/internal/runcmd$, ctc-mcp/internal/affected$, ctc-mcp/internal/importer$,
            ctc-mcp/internal/authoring$]
        tools:
          files: ["**/internal/tools/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [
            *problem, *platform, *near, *english, *calendar, *textfile, *atomicfile, *terminal, *weblink, *version, *demo,
            ctc-mcp/internal/service$, ctc-mcp/internal/config$, ctc-mcp/internal/specstore$, ctc-mcp/internal/registry$,
            ctc-mcp/internal/repo$]
        setup:
          files: ["**/internal/setup/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [
            *problem, *platform, *near, *english, *calendar, *textfile, *atomicfile, *terminal, *weblink, *version, *demo,
            ctc-mcp/internal/git$, ctc-mcp/internal/config$, ctc-mcp/internal/jsonc$, ctc-mcp/internal/gitlab$, ctc-mcp/internal/specstore$,
            ctc-mcp/internal/registry$, ctc-mcp/internal/tools$]
        cli:
          files: ["**/internal/cli/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow: [
            *problem, *platform, *near, *english, *calendar, *textfile, *atomicfile, *terminal, *weblink, *version, *demo,
            ctc-mcp/internal/jsonc$, ctc-mcp/internal/sheet$, ctc-mcp/internal/git$, ctc-mcp/internal/config$, ctc-mcp/internal/spec$,
            ctc-mcp/internal/specfile$, ctc-mcp/internal/gitlab$, ctc-mcp/internal/cache$, ctc-mcp/internal/registry$,
            ctc-mcp/internal/specstore$, ctc-mcp/internal/repo$, ctc-mcp/internal/filetree$, ctc-mcp/internal/scan$,
            ctc-mcp/internal/buildsys$, ctc-mcp/internal/workspace$, ctc-mcp/internal/results$, ctc-mcp/internal/manual$,
            ctc-mcp/internal/testmatch$, ctc-mcp/internal/coverage$, ctc-mcp/internal/delta$, ctc-mcp/internal/gate$,
            ctc-mcp/internal/measure$, ctc-mcp/internal/report$, ctc-mcp/internal/placement$, ctc-mcp/internal/template$,
            ctc-mcp/internal/marker$, ctc-mcp/internal/runcmd$, ctc-mcp/internal/affected$, ctc-mcp/internal/importer$,
            ctc-mcp/internal/authoring$, ctc-mcp/internal/service$, ctc-mcp/internal/tools$, ctc-mcp/internal/setup$, ctc-mcp/examples$]
        pure:
          files: ["**/internal/{spec,scan,testmatch,coverage,delta,gate,runcmd}/**", "!$test"]
          deny:
            - {pkg: os, desc: a pure package touches no file or process}
            - {pkg: syscall, desc: a pure package touches no file or process}
            - {pkg: net$, desc: a pure package opens no connection}
            - {pkg: net/http, desc: a pure package opens no connection}
            - {pkg: ctc-mcp/internal/atomicfile, desc: a pure package touches no file}
        testenv:
          files: ["**/internal/**", "!$test"]
          deny:
            - {pkg: ctc-mcp/internal/testenv, desc: only tests import it}
            - {pkg: ctc-mcp/internal/specfile/spectest, desc: only tests import it}
        mcp-library:
          files: ["**/internal/**", "!**/internal/tools/**", "!$test"]
          deny: [{pkg: github.com/mark3labs/mcp-go, desc: only internal/tools imports it}]
        yaml-library:
          files: ["**/internal/**", "!**/internal/specfile/**", "!$test"]
          deny: [{pkg: gopkg.in/yaml.v3, desc: only internal/specfile imports it}]
        gitlab-library:
          files: ["**/internal/**", "!**/internal/gitlab/**", "!$test"]
          deny: [{pkg: github.com/xanzy/go-gitlab, desc: only internal/gitlab imports it}]
        fuzzy-library:
          files: ["**/internal/**", "!**/internal/near/**", "!$test"]
          deny: [{pkg: github.com/sahilm/fuzzy, desc: only internal/near imports it}]
        cobra-library:
          files: ["**/internal/**", "!**/internal/cli/**", "!$test"]
          deny: [{pkg: github.com/spf13/, desc: only internal/cli imports it}]
    # In the pure packages only: see the exclusions.
    forbidigo:
      forbid:
        - {pattern: '^time\.(Now|Since|Until|Sleep|After|AfterFunc|Tick|NewTimer|NewTicker)$', msg: a pure package reads no clock}
        - {pattern: '^filepath\.(Abs|EvalSymlinks|Glob|Walk|WalkDir)$', msg: a pure package touches no file}
        - {pattern: '^(repo\.Find|results\.Load|textfile\.Read.*)$', msg: a pure package touches no file}
    lll:
      line-length: 140
    staticcheck:
      checks: [all]
    revive:
      enable-default-rules: true
  exclusions:
    presets: [std-error-handling]
    rules:
      - {linters: [forbidigo], path-except: 'internal/(spec|scan|testmatch|coverage|delta|gate|runcmd)/'}
      - {linters: [forbidigo, lll], path: '_test\.go$'}
      # The frozen client is a deliberate choice, kept behind one package.
      - path: internal/gitlab/
        text: "SA1019.*go-gitlab"
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt]
