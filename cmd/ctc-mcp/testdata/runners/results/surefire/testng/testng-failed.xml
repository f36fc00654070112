<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE suite SYSTEM "https://testng.org/testng-1.0.dtd">
<suite name="Failed suite [Surefire suite]" verbose="0">
  <test thread-count="5" name="Surefire test(failed)" verbose="0">
    <classes>
      <class name="sample.testng.PlainTest">
        <methods>
          <include name="isEven" invocation-numbers="0"/>
          <include name="addsWrongly"/>
        </methods>
      </class> <!-- sample.testng.PlainTest -->
    </classes>
  </test> <!-- Surefire test(failed) -->
</suite> <!-- Failed suite [Surefire suite] -->
