export const STYLE = `
:root{color-scheme:light dark;--page:#f7f8fa;--card:#fff;--ink:#1b1f27;--dim:#5b6472;--line:#e0e3e9;--edge:#8b94a3;
--good:#146c37;--warn:#8a5300;--bad:#bb2029;--busy:#2f55cc}
@media (prefers-color-scheme:dark){:root{--page:#0f1116;--card:#181b22;--ink:#e7e9ee;--dim:#9ba4b3;--line:#2a2f3a;
--edge:#6b7485;--good:#5fd08a;--warn:#ecb74f;--bad:#ff8b87;--busy:#8fadff}}
*{box-sizing:border-box;margin:0}
body{background:var(--page);color:var(--ink);font:15px/1.5 system-ui,-apple-system,"Segoe UI",sans-serif;
overflow-wrap:anywhere}
a{color:var(--busy);text-decoration:none}a:hover{text-decoration:underline}
code{font:.92em ui-monospace,Menlo,Consolas,monospace}
header{background:var(--card);border-bottom:1px solid var(--line)}
header>div,main,footer{max-width:980px;margin:auto;padding:0 20px}
header>div{display:flex;gap:28px;align-items:center;height:52px}
main{padding-top:32px}footer{padding-block:36px;color:var(--dim);font-size:13px}
nav{display:flex;gap:22px}nav a{color:var(--dim);padding:12px 0;border-bottom:2px solid transparent;font-weight:500}
nav a[aria-current]{color:var(--ink)}
main nav{margin-top:14px;border-bottom:1px solid var(--line)}main nav a[aria-current]{border-color:var(--busy)}
h1{font-size:25px;line-height:1.25;letter-spacing:-.015em;margin-bottom:8px}
h2{font-size:15px;margin:28px 0 10px}
.lead{font-size:16px;margin-top:16px;max-width:46em}
.good{color:var(--good)}.warn{color:var(--warn)}.bad{color:var(--bad)}.busy{color:var(--busy)}.quiet{color:var(--dim)}
.badge{flex:none;padding:1px 9px;border-radius:12px;font-size:12px;font-weight:600;white-space:nowrap;
background:color-mix(in srgb,currentColor 11%,transparent)}
.figures{display:grid;grid-template-columns:repeat(5,1fr);gap:10px;margin-top:22px}
.figures div,.rows,.canvas,.node,.plot,.trials{background:var(--card);border:1px solid var(--line);border-radius:10px}
.figures div{padding:12px 16px}dt{color:var(--dim);font-size:13px}dd{font-size:24px;font-weight:650;line-height:1.3}
.rows{list-style:none;padding:0;overflow:hidden}.rows li{padding:12px 16px}.rows li+li{border-top:1px solid var(--line)}
.rows li:target{background:color-mix(in srgb,var(--busy) 10%,transparent)}
.decision li:not(.remark){box-shadow:inset 3px 0 var(--warn)}
.head{display:flex;gap:12px;justify-content:space-between;align-items:baseline}
.title{font-weight:600}.title,.detail{white-space:pre-line}.detail{margin-top:2px;font-size:14px}
.remark,.facts{color:var(--dim)}
.facts{display:flex;flex-wrap:wrap;gap:2px 14px;align-items:baseline;margin-top:4px;font-size:13px}
.bar{display:flex;height:6px;margin:8px 0;border-radius:3px;overflow:hidden;background:var(--line)}
.bar span{background:currentColor}
.canvas{overflow:auto;margin-top:10px}.canvas>div{position:relative}.canvas svg{position:absolute}
.canvas path{fill:none;stroke:var(--edge);stroke-width:1.5}.canvas .part{stroke-dasharray:4 4}
.canvas marker path{fill:var(--edge);stroke:none}.canvas .node{position:absolute;background:var(--page)}
.node{display:flex;flex-direction:column;justify-content:space-between;gap:6px;padding:9px 12px;color:var(--ink);
font-size:13px;line-height:1.35}.node:hover{border-color:var(--busy);text-decoration:none}
.node .title{display:-webkit-box;-webkit-box-orient:vertical;-webkit-line-clamp:2;overflow:hidden}
.node .head{align-items:center;gap:6px}.dots{display:flex;gap:3px}
.dots i{width:8px;height:8px;border-radius:50%;background:currentColor}
.loose{display:grid;grid-template-columns:repeat(auto-fill,minmax(210px,1fr));gap:10px}
.plot,.trials{margin-top:10px}.plot{padding:14px 16px;font-size:12px}.plot svg{overflow:visible;vertical-align:middle}
.plot text{fill:var(--dim)}.plot line{stroke:var(--dim)}.plot path{fill:var(--card);stroke:var(--dim);stroke-width:1.5}
.plot .grid{stroke:var(--line)}.edge{opacity:.55}.crowded :is(.edge.no_gain,.edge.overfit){opacity:.14}
.plot .edge.promoted{stroke:var(--good);stroke-width:2;opacity:1}.plot line.baseline{stroke-dasharray:2 3}
.plot .target{stroke:var(--busy);stroke-width:1.5;stroke-dasharray:8 4}.plot path.baseline{fill:var(--dim)}
.plot path.promoted{fill:var(--good);stroke:var(--card)}.plot path.overfit{fill:#f3c571;stroke:var(--warn)}
.plot .no_value{stroke:var(--bad)}
.trials table{width:100%;border-collapse:collapse;font-size:14px;font-variant-numeric:tabular-nums}
th,td{padding:7px 12px;text-align:left;white-space:nowrap}th{color:var(--dim);font-weight:500}
td:last-child{width:100%;white-space:normal}tbody tr{border-top:1px solid var(--line)}
@media (max-width:700px){thead{display:none}td{padding:0}td:last-child{order:-1}tbody tr:first-child{border:0}
tbody tr{display:flex;flex-wrap:wrap;align-items:baseline;gap:4px 10px;padding:10px 14px}
[data-name]::before{content:attr(data-name) " ";color:var(--dim)}}
@media (max-width:600px){header>div,main,footer{padding-inline:14px}main{padding-top:22px}h1{font-size:21px}
.figures{grid-template-columns:repeat(6,1fr);gap:8px}.figures div{grid-column:span 2;padding:10px 12px}
.figures div:nth-child(n+4){grid-column:span 3}dd{font-size:20px}}
@media print{header nav,main nav{display:none}.rows li{break-inside:avoid}}
`;
