<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.junit4.BrokenSetUpTest" tests="1" skipped="0" failures="1" errors="0" timestamp="2026-12-30T03:32:40.490Z" time="0.001">
  <properties/>
  <testcase name="classMethod" classname="sample.junit4.BrokenSetUpTest" time="0.0">
    <failure message="java.lang.IllegalStateException: no database" type="java.lang.IllegalStateException">java.lang.IllegalStateException: no database
	at sample.junit4.BrokenSetUpTest.connect(BrokenSetUpTest.java:9)
</failure>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
