<?xml version="1.0" encoding="UTF-8"?>
<!-- Sheaf comes only from what the build has staged, and all else from what it has fetched, which is only read. -->
<settings xmlns="http://maven.apache.org/SETTINGS/1.0.0">
  <mirrors>
    <mirror>
      <id>fetched</id>
      <mirrorOf>central</mirrorOf>
      <url>${env.FETCHED}</url>
    </mirror>
    <mirror>
      <id>elsewhere</id>
      <mirrorOf>*</mirrorOf>
      <url>${env.STAGED}</url>
    </mirror>
  </mirrors>
  <profiles>
    <profile>
      <id>staged</id>
      <activation>
        <activeByDefault>true</activeByDefault>
      </activation>
      <repositories>
        <repository>
          <id>staged</id>
          <url>${env.STAGED}</url>
        </repository>
      </repositories>
    </profile>
  </profiles>
</settings>
