<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.junit4.DiskStoreTest" tests="2" skipped="0" failures="0" errors="0" timestamp="2026-12-30T03:42:38.998Z" time="0.0">
  <properties/>
  <testcase name="holdsOne" classname="sample.junit4.DiskStoreTest" time="0.0"/>
  <testcase name="holdsTen" classname="sample.junit4.DiskStoreTest" time="0.0"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
