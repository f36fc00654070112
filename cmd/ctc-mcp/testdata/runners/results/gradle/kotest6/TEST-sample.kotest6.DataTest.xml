<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.kotest6.DataTest" tests="2" skipped="0" failures="0" errors="0" timestamp="2026-12-30T03:44:38.807Z" time="0.163">
  <properties/>
  <testcase name="1" classname="sample.kotest6.DataTest" time="0.008"/>
  <testcase name="2" classname="sample.kotest6.DataTest" time="0.004"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
