<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.junit5.NestedTest$Empty$AfterUndo" tests="1" skipped="0" failures="0" errors="0" timestamp="2026-12-30T03:42:45.221Z" time="0.007">
  <properties/>
  <testcase name="totals()" classname="sample.junit5.NestedTest$Empty$AfterUndo" time="0.006"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
