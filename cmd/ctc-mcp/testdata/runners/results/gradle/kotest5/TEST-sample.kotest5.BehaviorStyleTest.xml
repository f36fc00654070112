<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.kotest5.BehaviorStyleTest" tests="1" skipped="0" failures="0" errors="0" timestamp="2026-12-30T03:33:02.858Z" time="0.369">
  <properties/>
  <testcase name="Then: it costs nothing" classname="sample.kotest5.BehaviorStyleTest" time="0.028"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
