<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.sheaf</groupId>
    <artifactId>sheaf-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>sheaf</artifactId>
  <description>The one dependency to add: the library, and its natives for Linux, Windows and macOS.</description>

  <dependencies>
    <dependency>
      <groupId>dev.sheaf</groupId>
      <artifactId>sheaf-3d</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.sheaf</groupId>
      <artifactId>sheaf-assets</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.sheaf</groupId>
      <artifactId>sheaf-awt</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.sheaf</groupId>
      <artifactId>sheaf-gl</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.sheaf</groupId>
      <artifactId>sheaf-text</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.sheaf</groupId>
      <artifactId>sheaf-vulkan</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.sheaf</groupId>
      <artifactId>sheaf-window</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.sheaf</groupId>
      <artifactId>sheaf-natives</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.sheaf</groupId>
      <artifactId>sheaf-testing</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-opengl</artifactId>
      <classifier>${host.natives}</classifier>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-javadoc-plugin</artifactId>
          <configuration>
            <!-- This module has no classes, so its Javadoc is that of all the others, with links between them. -->
            <additionalOptions>
              <option>--module dev.sheaf,dev.sheaf.core,dev.sheaf.gpu,dev.sheaf.gl,dev.sheaf.vulkan,dev.sheaf.window,dev.sheaf.text,dev.sheaf.scene,dev.sheaf.assets,dev.sheaf.awt,dev.sheaf.scene3d</option>
              <option>--patch-module dev.sheaf.core=../../../../sheaf-core/src/main/java</option>
              <option>--patch-module dev.sheaf.gpu=../../../../sheaf-gpu/src/main/java</option>
              <option>--patch-module dev.sheaf.gl=../../../../sheaf-gl/src/main/java</option>
              <option>--patch-module dev.sheaf.vulkan=../../../../sheaf-vulkan/src/main/java</option>
              <option>--patch-module dev.sheaf.window=../../../../sheaf-window/src/main/java</option>
              <option>--patch-module dev.sheaf.text=../../../../sheaf-text/src/main/java</option>
              <option>--patch-module dev.sheaf.scene=../../../../sheaf-scene/src/main/java</option>
              <option>--patch-module dev.sheaf.assets=../../../../sheaf-assets/src/main/java</option>
              <option>--patch-module dev.sheaf.awt=../../../../sheaf-awt/src/main/java</option>
              <option>--patch-module dev.sheaf.scene3d=../../../../sheaf-3d/src/main/java</option>
            </additionalOptions>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
