<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.kotest6.DataTest" tests="2" skipped="0" failures="0" errors="0" timestamp="2026-12-30T03:33:23.923Z" time="0.113">
  <properties/>
  <testcase name="1" classname="sample.kotest6.DataTest" time="0.0"/>
  <testcase name="2" classname="sample.kotest6.DataTest" time="0.0"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
