<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.junit4.IgnoredTest" tests="1" skipped="1" failures="0" errors="0" timestamp="2026-12-30T03:42:39.084Z" time="0.043">
  <properties/>
  <testcase name="reads" classname="sample.junit4.IgnoredTest" time="0.0">
    <skipped/>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
