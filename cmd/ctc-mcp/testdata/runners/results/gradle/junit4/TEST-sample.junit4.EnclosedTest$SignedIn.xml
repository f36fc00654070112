<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.junit4.EnclosedTest$SignedIn" tests="1" skipped="0" failures="0" errors="0" timestamp="2026-12-30T03:42:39.076Z" time="0.0">
  <properties/>
  <testcase name="greets" classname="sample.junit4.EnclosedTest$SignedIn" time="0.0"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
