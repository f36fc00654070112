<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.kotest6.ExpectStyleTest" tests="1" skipped="0" failures="0" errors="0" timestamp="2026-12-30T03:44:39.107Z" time="0.026">
  <properties/>
  <testcase name="two" classname="sample.kotest6.ExpectStyleTest" time="0.008"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
