<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="Sums - Order does not matter" tests="1" skipped="0" failures="0" errors="0" timestamp="2026-12-30T03:42:35.585Z" time="0.001">
  <properties/>
  <testcase name="Sums - Order does not matter - CUKE-4, CUKE-5: one scenario for two cases" classname="Sums - Order does not matter" time="0.001"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
