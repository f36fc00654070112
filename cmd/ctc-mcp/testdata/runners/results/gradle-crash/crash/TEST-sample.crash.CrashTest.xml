<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.crash.CrashTest" tests="2" skipped="1" failures="0" errors="0" timestamp="2026-12-30T03:48:04.670Z" time="1.416">
  <properties/>
  <testcase name="first" classname="sample.crash.CrashTest" time="0.014"/>
  <testcase name="second" classname="sample.crash.CrashTest" time="1.369">
    <skipped/>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
