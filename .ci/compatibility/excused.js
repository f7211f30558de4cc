// Features that some supported browser lacks, and why the site works there all the same.
// An excuse covers the feature's values too.
export const EXCUSED = {
  "css.at-rules.page": "Safari before 18.2 prints with the paper and margins of its own dialog.",
  "css.properties.break-after.avoid": "A printed heading may be the last line of its page.",
  "css.properties.break-before.avoid": "A printed line may be parted from the one above.",
  "css.properties.cursor": "A phone has no cursor.",
  "css.properties.field-sizing": "The box keeps its height, and scrolls.",
  "css.properties.orphans": "A printed paragraph may leave one line behind.",
  "css.properties.resize": "The box keeps its height, and scrolls.",
  "css.properties.scrollbar-width": "The row shows the browser's own scroll bar.",
  "css.properties.widows": "A printed paragraph may carry one line over.",
  "css.selectors.-moz-progress-bar": "Each engine has a rule of its own.",
  "css.selectors.-webkit-progress-bar": "Each engine has a rule of its own.",
  "css.selectors.-webkit-progress-value": "Each engine has a rule of its own.",
  "html.elements.details.name": "Opening one fold leaves the others open.",
  "html.elements.link.rel.icon": "An iPhone takes the apple-touch-icon.",
  "html.elements.link.rel.manifest": "Only a shortcut on a home screen uses it.",
  "html.elements.meta.name.theme-color": "The browser's bars keep their own colour.",
  "html.elements.meta.name.viewport": "Only phones need it.",
  "html.global_attributes.autofocus": "The person taps the field.",
};

/** The same, for one file. */
export const EXCUSED_IN = {
  "display.css": {
    "css.properties.zoom": "In Firefox before 126, six princesses are drawn at full size and may not all fit.",
  },
  "display.js": { "api.Navigator.wakeLock": "It is tested for, and the screen may sleep without it." },
  "htmx-2.min.js": {
    "api.Document.moveBefore": "It is tested for.",
    "api.Document.parseHTMLUnsafe_static": "It is tested for.",
    "api.Document.startViewTransition": "It is tested for.",
  },
  "leaflet.css": {
    "css.properties.-webkit-tap-highlight-color": "Only phones need it.",
    "css.properties.-webkit-user-drag": "Only WebKit and Chrome need it.",
    "css.selectors.selection": "It hides the selection of tiles, and our maps have none.",
  },
  "leaflet.js": {
    "api.InputDeviceCapabilities.firesTouchEvents": "It is tested for.",
    "api.Navigator.geolocation": "Only locate() uses it, which we never call.",
    "api.TouchEvent": "It is tested for.",
    "api.UIEvent.sourceCapabilities": "It is tested for.",
    "api.Window.orientation": "It is tested for.",
  },
  "map.js": {
    "api.CSSCounterStyleRule.pad": "This is Leaflet's method of the same name.",
    "api.CSSNumericValue.equals": "This is Leaflet's method of the same name.",
  },
  "table.css": { "css.properties.text-wrap": "A last line may hold one word." },
};
