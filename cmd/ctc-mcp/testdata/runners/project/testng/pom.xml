<project>
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>sample</groupId><artifactId>runners</artifactId><version>1</version></parent>
  <artifactId>testng</artifactId>
  <dependencies>
    <dependency><groupId>org.testng</groupId><artifactId>testng</artifactId><version>7.12.0</version></dependency>
  </dependencies>
</project>
