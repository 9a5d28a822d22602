package dev.sheaf.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.gpu.DeviceInfo;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.Limits;
import dev.sheaf.gpu.device.TextureSpec;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;

/** A real device that claims smaller limits, and holds the renderer to them, so that small tests reach them; or another name. */
final class LimitedDevice {
    private LimitedDevice() {}

    static Device wrap(Device device, Limits limits) {
        return wrap(device, device.info(), limits);
    }

    /** Has a device pass for a GPU of some name. */
    static Device rename(Device device, String name) {
        DeviceInfo real = device.info();
        return wrap(device, new DeviceInfo(real.backend(), name, real.version(), false), device.limits());
    }

    static Device intercept(InvocationHandler handler) {
        return (Device) Proxy.newProxyInstance(Device.class.getClassLoader(), new Class<?>[] {Device.class}, handler);
    }

    static Object forward(Device device, Method method, Object[] args) throws Throwable {
        try {
            return method.invoke(device, args);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }

    private static Device wrap(Device device, DeviceInfo info, Limits limits) {
        return intercept((proxy, method, args) -> {
            if (method.getName().equals("info")) {
                return info;
            }
            if (method.getName().equals("limits")) {
                return limits;
            }
            if (method.getName().equals("createTexture") && args[0] instanceof TextureSpec spec) {
                assertThat(Math.max(spec.width(), spec.height())).isLessThanOrEqualTo(limits.maxTextureSize());
                assertThat(spec.layers()).isLessThanOrEqualTo(limits.maxTextureLayers());
            }
            return forward(device, method, args);
        });
    }
}
