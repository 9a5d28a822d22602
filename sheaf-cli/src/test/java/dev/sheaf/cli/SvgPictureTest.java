package dev.sheaf.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.cli.svg.SvgDrawing;
import dev.sheaf.gpu.Backend;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(Gpu.Check.class)
class SvgPictureTest {
    private static final Gpu GPU = Gpu.of(Backend.VULKAN);
    private static final String FILTERED =
            "<g filter='url(#f)'><rect x='15' y='15' width='45' height='45' rx='8' fill='#e84'/><circle cx='60' cy='60' r='22' fill='#28c' opacity='.7'/></g>";

    @TempDir
    Path folder;

    @EachBackend
    void theSampleLooksAsInLibrsvg(Gpu gpu) throws IOException {
        Pictures.assertClose("harbour", Svg.bySheaf(gpu, Svg.SAMPLE, 1), Svg.byLibrsvg(Svg.SAMPLE, 1), 32, 0.01);
    }

    /** Each drawing is 10 x 10, and has this colour at its centre. An "all" is a rectangle that covers it. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            800000FF | <g opacity='.5'><all fill='red'/><all fill='blue'/></g>
            800000FF | <all fill='red' stroke='blue' stroke-width='20' opacity='50%'/>
            FFFF0000 | <all fill='red' stroke='blue' stroke-width='2e1' paint-order='stroke'/>
            8000FF00 | <all fill='hsl(120 100% 50% / .5)'/>
            880000FF | <all style='fill:#00f8'/>
            400000FF | <g fill='rgba(0,0,255,.5)'><all fill-opacity='.5'/></g>
            FF0000FF | <g fill='currentColor' color='red'><all color='blue'/></g>
            FF0000FF | <all fill='url(#none) blue' clip-path='url(#none)' mask='url(#none)' filter='url(#none)'/>
            FF0000FF | <all x='left' rx='-1' transform='spin' fill='blue' style='fill:bad;-x:a(;);;opacity:?'/>
            FF0000FF | <path d='M0 0H10V10H0L?' fill='blue'/>
            FF0000FF | <polygon points='0 0 20 0 0 20 7' fill='blue'/>
            FF0000FF | <ellipse cx='5' cy='5' ry='4' fill='blue'/><circle/><unknown><all/></unknown>
            FF0000FF | <all x='20' style='transform:translateX(-20px)' fill='blue'/>
            FF0000FF | <style>@keyframes k{to{fill:red}}/*}*/.a:not(.b)~[id^=x]:last-child{fill:blue}</style><g class='a'/><all id='xy'/>
            FF0000FF | <style>#i{fill:red}g>.c:nth-of-type(2n){fill:blue!important}</style><g><rect/><all id='i' class='b c'/></g>
            FF0000FF | <style>g>:only-child{fill:blue}</style><g><all/></g><g><all fill='none'/><path/></g>
            FF0000FF | <style>rect:only-of-type:empty{fill:blue}</style><g><path/><all/></g>
            FF0000FF | <style>rect:not(:nth-child(2)){fill:blue}</style><g><all/><all fill='none'/></g>
            FF0000FF | <rect x='-2' width='4' height='10' style='transform:skew(45deg)' fill='blue'/>
            FF0000FF | <rect y='-2' width='10' height='4' style='transform:skew(0, 45deg)' fill='blue'/>
            FF0000FF | <style>rect{fill:blue}@media print{rect{fill:red}}rect:hover{fill:red}</style><all/>
            FF0000FF | <symbol id='s' viewBox='0 0 1 1'><rect width='1' height='1'/></symbol><use href='#s' fill='blue'/>
            FF0000FF | <defs><all id='a'/></defs><g fill='red'><use href='#a' x='9'/></g><g fill='blue'><use href='#a' x='9'/><use href='#a'/></g>
            400000FF | <defs><all id='a'/></defs><use href='#a' x='9' fill='#00f8'/><use href='#a' fill='#0000ff40'/>
            FF0000FF | <switch><foreignObject/><all requiredExtensions='x'/><all fill='blue'/><all/></switch>
            FF00FF00 | <all fill='yellow'/><all fill='cyan' style='mix-blend-mode:multiply'/>
            FF00FFFF | <all fill='yellow'/><g style='isolation:isolate'><all fill='cyan' style='mix-blend-mode:multiply'/></g>
            36000000 | <mask id='m'><all fill='red'/></mask><all mask='url(#m)'/>
            FF000000 | <mask id='m' mask-type='alpha'><all fill='red' mask='url(#m)'/></mask><all mask='url(#m)'/>
            FF000000 | <clipPath id='c'><all fill='none'/><path d='M0 0V10H10V0z'/></clipPath><all clip-path='url(#c)'/>
            00000000 | <clipPath id='c'><path d='M0 0H9V9H0zM2 2H8V8H2z' clip-rule='evenodd'/></clipPath><all clip-path='url(#c)'/>
            FF0000FF | <marker id='m' overflow='visible' orient='auto-start-reverse'><rect x='2' y='-3' width='9' height='6' fill='context-stroke'/></marker><path d='M5 0C5 0 5 -9 20 -9' stroke='blue' marker-start='url(#m)'/>
            FF0000FF | <path d='M0 0h1' transform='scale(10 .01)' stroke='blue' stroke-width='14' vector-effect='non-scaling-stroke'/>
            FF00FFFF | <all fill='red' style='filter:invert(100%)'/>
            800000FF | <all x='-10' style='filter:drop-shadow(10px 0 rgba(0, 0, 255, .5))'/>
            FF0000FF | <filter id='f' width='3'><feDropShadow dx='10' dy='0' stdDeviation='0' flood-color='blue'/></filter><all x='-10' filter='url(#f)'/>
            """)
    void drawsWhatABrowserWould(String color, String body) throws IOException {
        Image picture =
                Svg.bySheaf(GPU, Svg.write(folder, 10, body.replace("<all", "<rect width='10' height='10'")), 1);
        assertThat(Pictures.distance(picture.argb(5, 5), Integer.parseUnsignedInt(color, 16)))
                .as("%08X", picture.argb(5, 5))
                .isLessThanOrEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<feGaussianBlur in='SourceAlpha' stdDeviation='3 1'/><feOffset dx='3' dy='20' result='o'/><feMerge><feMergeNode in='o'/><feMergeNode in='SourceGraphic'/></feMerge>",
                "<feColorMatrix type='hueRotate' values='120'/><feMorphology operator='dilate' radius='2'/>",
                "<feOffset dx='8' dy='5'/><feComposite in2='SourceGraphic' operator='arithmetic' k1='.3' k2='-1' k3='1' k4='.1'/>",
                "<feTurbulence baseFrequency='.05' numOctaves='3' seed='4'/><feComposite in2='SourceGraphic' operator='in'/>",
                "<feTurbulence type='fractalNoise' baseFrequency='.03' result='t'/><feDisplacementMap in='SourceGraphic' scale='12' xChannelSelector='R' in2='t'/>",
                "<feGaussianBlur stdDeviation='2'/><feDiffuseLighting surfaceScale='6'><feDistantLight azimuth='40' elevation='35'/></feDiffuseLighting>",
                "<feGaussianBlur stdDeviation='2'/><feSpecularLighting specularExponent='8'><fePointLight x='-20' z='90'/></feSpecularLighting>",
                "<feConvolveMatrix kernelMatrix='2 0 0 0 1 0 0 0 -2' preserveAlpha='true'/>",
                "<feComponentTransfer><feFuncR type='table' tableValues='1 0'/><feFuncG type='gamma' exponent='.4'/><feFuncB type='discrete' tableValues='0 1 0'/><feFuncA type='linear' slope='.7'/></feComponentTransfer>",
                "<feOffset x='45' y='45' width='20' height='20'/><feTile/><feBlend in2='SourceGraphic' mode='multiply'/>"
            })
    void aFilterLooksAsInLibrsvg(String primitives) throws IOException {
        assertAsInLibrsvg("<filter id='f'>" + primitives + "</filter>" + FILTERED);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<text x='50' y='30' font-family='DejaVu Sans' font-size='14' text-anchor='middle'>AVA <tspan font-weight='bold' dy='20' fill='red'>To.</tspan></text>",
                "<linearGradient id='g' x2='0' y2='1'><stop offset='.5'/><stop offset='.5' stop-color='red'/></linearGradient><path d='M0 90C0-20 99-20 99 90' fill='url(#g)'/>",
                "<radialGradient id='g' fx='.4' fr='.1' r='.3' spreadMethod='reflect'><stop/><stop offset='1' stop-color='red'/></radialGradient><rect width='99' height='70' fill='url(#g)'/>",
                "<rect x='9' y='9' width='80' height='60' rx='20%' fill='none' stroke='red' stroke-width='6' stroke-dasharray='20 11'/>",
                "<path d='M5 50a45 45 0 0 0 90 0T60 20S10 0 20 40' fill='none' stroke='red' stroke-width='3'/>",
                "<pattern id='p' width='10' height='10' patternUnits='userSpaceOnUse'><circle cx='5' cy='5' r='3'/></pattern><circle cx='50' cy='50' r='35' fill='none' stroke='url(#p)' stroke-width='25'/>",
                "<svg x='10' y='10' width='80' height='50' viewBox='0 0 10 10' preserveAspectRatio='xMidYMax slice'><circle cx='5' cy='5' r='6'/></svg>"
            })
    void aShapeLooksAsInLibrsvg(String body) throws IOException {
        assertAsInLibrsvg(body);
    }

    @Test
    void aShrunkenImageIsAsSharpAsInLibrsvg() throws IOException {
        Pictures.generate(700, 700, (x, y) -> (x / 9 + y / 13) % 2 == 0 ? Color.BLACK : Color.WHITE)
                .write(folder.resolve("checks.png"));
        assertAsInLibrsvg("<image href='checks.png' width='100' height='100'/>");
    }

    private void assertAsInLibrsvg(String body) throws IOException {
        Path file = Svg.write(folder, 100, body);
        Pictures.assertClose(
                "svg-" + Integer.toHexString(body.hashCode()),
                Svg.bySheaf(GPU, file, 2),
                Svg.byLibrsvg(file, 2),
                32,
                0.01);
    }

    /** The view is of the ripples, the boat's sail and the sun's glow, so it has a pattern, a mask and a filter. */
    @ParameterizedTest
    @ValueSource(doubles = {1.3, 8, 300, 10_000})
    void aZoomAfterTheFirstRecordingIsAsSharpAsANewOne(double zoom) throws IOException {
        SvgDrawing shown = Svg.read(Svg.SAMPLE);
        view(shown, 1);
        Pictures.assertClose("zoom-" + zoom, view(shown, zoom), view(Svg.read(Svg.SAMPLE), zoom), 32, 0.01);
    }

    /** At the edge of a blurred half plane, the alpha is a half. */
    @Test
    void aBlurIsRightWhenItIsWiderThanAnySurface() throws IOException {
        Path file = Svg.write(
                folder,
                600,
                "<filter id='f'><feGaussianBlur stdDeviation='9'/></filter><rect width='276' height='400' filter='url(#f)'/>");
        assertThat(Color.alpha(view(Svg.read(file), 1000).argb(100, 100))).isBetween(120, 136);
    }

    /** Close up, the blur is done on few pixels, but what sharpens it afterwards still makes a crisp edge. */
    @Test
    void aWideBlurTakesSmallSurfacesAndCanBeSharpened() throws IOException {
        Path file = Svg.write(folder, 600, """
 <filter id='f'><feGaussianBlur stdDeviation='9'/><feColorMatrix values='1 0 0 0 0 0 1 0 0 0 0 0 1 0 0 0 0 0 200 -100'/></filter>
 <rect x='176' y='154' width='100' height='100' filter='url(#f)'/>""");
        Image picture = view(Svg.read(file), 30);

        assertThat(GPU.shared().stats().surfacePixels()).isLessThan(200_000);
        assertThat(new int[] {picture.argb(92, 100), picture.argb(108, 100)})
                .containsExactly(Color.BLACK, Color.TRANSPARENT);
    }

    @Test
    void aBlurFarWiderThanItsRegionLeavesNothing() throws IOException {
        Path file = Svg.write(
                folder,
                600,
                "<filter id='f'><feGaussianBlur stdDeviation='2e9'/></filter><rect width='400' height='400' filter='url(#f)'/>");
        assertThat(view(Svg.read(file), 1).toArgb()).containsOnly(Color.TRANSPARENT);
    }

    private static Image view(SvgDrawing drawing, double zoom) {
        return GPU.shared().render(200, 200, canvas -> {
            canvas.translate(100, 100);
            canvas.scale(zoom);
            canvas.translate(-276, -204);
            drawing.draw(canvas, GPU.shared());
        });
    }
}
