/** An example of a plug-in, which draws its own meshes with its own shaders from the culling service's output. */
package dev.sheaf.cli.demo.plugin;
