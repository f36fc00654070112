<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.kotest6.ExpectStyleTest" tests="1" skipped="0" failures="0" errors="0" timestamp="2026-12-30T03:33:24.117Z" time="0.024">
  <properties/>
  <testcase name="two" classname="sample.kotest6.ExpectStyleTest" time="0.003"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
