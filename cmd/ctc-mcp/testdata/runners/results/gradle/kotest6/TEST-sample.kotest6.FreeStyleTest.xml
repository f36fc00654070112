<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.kotest6.FreeStyleTest" tests="1" skipped="0" failures="0" errors="0" timestamp="2026-12-30T03:44:39.317Z" time="0.306">
  <properties/>
  <testcase name="is two" classname="sample.kotest6.FreeStyleTest" time="0.006"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
