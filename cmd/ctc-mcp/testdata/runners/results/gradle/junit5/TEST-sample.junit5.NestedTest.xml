<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="The cart" tests="1" skipped="0" failures="0" errors="0" timestamp="2026-12-30T03:42:45.186Z" time="0.01">
  <properties/>
  <testcase name="totals()" classname="sample.junit5.NestedTest" time="0.009"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
