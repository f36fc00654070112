<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.junit4.BrokenTearDownTest" tests="2" skipped="0" failures="1" errors="0" timestamp="2026-12-30T03:32:40.494Z" time="0.002">
  <properties/>
  <testcase name="reads" classname="sample.junit4.BrokenTearDownTest" time="0.001"/>
  <testcase name="classMethod" classname="sample.junit4.BrokenTearDownTest" time="0.0">
    <failure message="java.lang.IllegalStateException: still open" type="java.lang.IllegalStateException">java.lang.IllegalStateException: still open
	at sample.junit4.BrokenTearDownTest.disconnect(BrokenTearDownTest.java:9)
</failure>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
