<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.junit4.BrokenRowsTest" tests="1" skipped="0" failures="1" errors="0" timestamp="2026-12-30T03:32:40.484Z" time="0.004">
  <properties/>
  <testcase name="initializationError" classname="sample.junit4.BrokenRowsTest" time="0.004">
    <failure message="java.lang.IllegalStateException: no rows" type="java.lang.IllegalStateException">java.lang.IllegalStateException: no rows
	at sample.junit4.BrokenRowsTest.rows(BrokenRowsTest.java:14)
</failure>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
