<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.kotest6.StringStyleTest" tests="2" skipped="1" failures="0" errors="0" timestamp="2026-12-30T03:44:40.080Z" time="0.116">
  <properties/>
  <testcase name="adds" classname="sample.kotest6.StringStyleTest" time="0.007"/>
  <testcase name="is banged out" classname="sample.kotest6.StringStyleTest" time="0.015">
    <skipped/>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
