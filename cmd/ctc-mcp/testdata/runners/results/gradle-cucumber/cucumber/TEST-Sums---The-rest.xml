<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="Sums - The rest" tests="2" skipped="1" failures="0" errors="0" timestamp="2026-12-30T03:42:35.586Z" time="0.034">
  <properties/>
  <testcase name="Sums - The rest - CUKE-6 Left out by its tag" classname="Sums - The rest" time="0.0">
    <skipped/>
  </testcase>
  <testcase name="Sums - The rest - A scenario with no id" classname="Sums - The rest" time="0.032"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
