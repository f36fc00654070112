package sample.cucumber;

import org.junit.platform.suite.api.ConfigurationParameter;
import org.junit.platform.suite.api.IncludeEngines;
import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

@Suite
@IncludeEngines("cucumber")
@SelectPackages("sample.cucumber")
@ConfigurationParameter(key = "cucumber.glue", value = "sample.cucumber")
@ConfigurationParameter(key = "cucumber.filter.tags", value = "not @later")
@ConfigurationParameter(key = "cucumber.junit-platform.naming-strategy", value = "long")
public class FeaturesTest {}
