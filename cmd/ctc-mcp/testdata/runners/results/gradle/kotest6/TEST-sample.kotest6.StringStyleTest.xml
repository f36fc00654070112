<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.kotest6.StringStyleTest" tests="2" skipped="1" failures="0" errors="0" timestamp="2026-12-30T03:33:24.700Z" time="0.01">
  <properties/>
  <testcase name="adds" classname="sample.kotest6.StringStyleTest" time="0.002"/>
  <testcase name="is banged out" classname="sample.kotest6.StringStyleTest" time="0.0">
    <skipped/>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
