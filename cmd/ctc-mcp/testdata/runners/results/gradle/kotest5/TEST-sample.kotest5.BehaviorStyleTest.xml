<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.kotest5.BehaviorStyleTest" tests="1" skipped="0" failures="0" errors="0" timestamp="2026-12-30T03:43:38.438Z" time="0.813">
  <properties/>
  <testcase name="Then: it costs nothing" classname="sample.kotest5.BehaviorStyleTest" time="0.069"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
