<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.sheaf</groupId>
    <artifactId>sheaf-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>sheaf-natives</artifactId>
  <description>LWJGL's native libraries for Linux, Windows and macOS, in one jar.</description>

  <properties>
    <maven.javadoc.skip>true</maven.javadoc.skip>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <!-- LWJGL's jars for different platforms have the same module name, so they cannot share a module path. -->
          <execution>
            <phase>generate-resources</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.outputDirectory}</outputDirectory>
              <excludes>META-INF/MANIFEST.MF,META-INF/INDEX.LIST,META-INF/versions/**</excludes>
              <artifactItems>
                <item><groupId>org.lwjgl</groupId><artifactId>lwjgl</artifactId><classifier>natives-linux</classifier></item>
                <item><groupId>org.lwjgl</groupId><artifactId>lwjgl</artifactId><classifier>natives-linux-arm64</classifier></item>
                <item><groupId>org.lwjgl</groupId><artifactId>lwjgl</artifactId><classifier>natives-windows</classifier></item>
                <item><groupId>org.lwjgl</groupId><artifactId>lwjgl</artifactId><classifier>natives-macos</classifier></item>
                <item><groupId>org.lwjgl</groupId><artifactId>lwjgl</artifactId><classifier>natives-macos-arm64</classifier></item>
                <item><groupId>org.lwjgl</groupId><artifactId>lwjgl-freetype</artifactId><classifier>natives-linux</classifier></item>
                <item><groupId>org.lwjgl</groupId><artifactId>lwjgl-freetype</artifactId><classifier>natives-linux-arm64</classifier></item>
                <item><groupId>org.lwjgl</groupId><artifactId>lwjgl-freetype</artifactId><classifier>natives-windows</classifier></item>
                <item><groupId>org.lwjgl</groupId><artifactId>lwjgl-freetype</artifactId><classifier>natives-macos</classifier></item>
                <item><groupId>org.lwjgl</groupId><artifactId>lwjgl-freetype</artifactId><classifier>natives-macos-arm64</classifier></item>
                <item><groupId>org.lwjgl</groupId><artifactId>lwjgl-glfw</artifactId><classifier>natives-linux</classifier></item>
                <item><groupId>org.lwjgl</groupId><artifactId>lwjgl-glfw</artifactId><classifier>natives-linux-arm64</classifier></item>
                <item><groupId>org.lwjgl</groupId><artifactId>lwjgl-glfw</artifactId><classifier>natives-windows</classifier></item>
                <item><groupId>org.lwjgl</groupId><artifactId>lwjgl-glfw</artifactId><classifier>natives-macos</classifier></item>
                <item><groupId>org.lwjgl</groupId><artifactId>lwjgl-glfw</artifactId><classifier>natives-macos-arm64</classifier></item>
                <item><groupId>org.lwjgl</groupId><artifactId>lwjgl-harfbuzz</artifactId><classifier>natives-linux</classifier></item>
                <item><groupId>org.lwjgl</groupId><artifactId>lwjgl-harfbuzz</artifactId><classifier>natives-linux-arm64</classifier></item>
                <item><groupId>org.lwjgl</groupId><artifactId>lwjgl-harfbuzz</artifactId><classifier>natives-windows</classifier></item>
                <item><groupId>org.lwjgl</groupId><artifactId>lwjgl-harfbuzz</artifactId><classifier>natives-macos</classifier></item>
                <item><groupId>org.lwjgl</groupId><artifactId>lwjgl-harfbuzz</artifactId><classifier>natives-macos-arm64</classifier></item>
                <item><groupId>org.lwjgl</groupId><artifactId>lwjgl-shaderc</artifactId><classifier>natives-linux</classifier></item>
                <item><groupId>org.lwjgl</groupId><artifactId>lwjgl-shaderc</artifactId><classifier>natives-linux-arm64</classifier></item>
                <item><groupId>org.lwjgl</groupId><artifactId>lwjgl-shaderc</artifactId><classifier>natives-windows</classifier></item>
                <item><groupId>org.lwjgl</groupId><artifactId>lwjgl-shaderc</artifactId><classifier>natives-macos</classifier></item>
                <item><groupId>org.lwjgl</groupId><artifactId>lwjgl-shaderc</artifactId><classifier>natives-macos-arm64</classifier></item>
                <item><groupId>org.lwjgl</groupId><artifactId>lwjgl-vma</artifactId><classifier>natives-linux</classifier></item>
                <item><groupId>org.lwjgl</groupId><artifactId>lwjgl-vma</artifactId><classifier>natives-linux-arm64</classifier></item>
                <item><groupId>org.lwjgl</groupId><artifactId>lwjgl-vma</artifactId><classifier>natives-windows</classifier></item>
                <item><groupId>org.lwjgl</groupId><artifactId>lwjgl-vma</artifactId><classifier>natives-macos</classifier></item>
                <item><groupId>org.lwjgl</groupId><artifactId>lwjgl-vma</artifactId><classifier>natives-macos-arm64</classifier></item>
                <item><groupId>org.lwjgl</groupId><artifactId>lwjgl-vulkan</artifactId><classifier>natives-macos</classifier></item>
                <item><groupId>org.lwjgl</groupId><artifactId>lwjgl-vulkan</artifactId><classifier>natives-macos-arm64</classifier></item>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Every build makes the jar anew, since the compiler touches module-info.class, and compressing it takes seconds. -->
    <profile>
      <id>quick</id>
      <activation>
        <property>
          <name>quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-jar-plugin</artifactId>
            <configuration>
              <archive>
                <compress>false</compress>
              </archive>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
