<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="sample.junit4.DiskStoreTest" time="0.044" tests="2" errors="0" skipped="0" failures="0" flakes="0">
  <properties/>
  <testcase name="holdsOne" classname="sample.junit4.DiskStoreTest" time="0.0"/>
  <testcase name="holdsTen" classname="sample.junit4.DiskStoreTest" time="0.0"/>
</testsuite>