<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu küçük cam şişenin içinde on çocuğu kızamıktan korumaya yetecek kadar aşı bulunmaktadır</Text><BeginOffset>23</BeginOffset><EndOffset>112</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu geliştirmek binlerce bilim insanının onlarca yılını aldı ve bugün fiyatı bir fincan kahveden daha az</Text><BeginOffset>114</BeginOffset><EndOffset>218</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>175</BeginOffset><EndOffset>177</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onu geliştirmek binlerce bilim insanının onlarca yılını aldı</Text><BeginOffset>114</BeginOffset><EndOffset>174</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bugün fiyatı bir fincan kahveden daha az</Text><BeginOffset>178</BeginOffset><EndOffset>218</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>Onu geliştirmek binlerce bilim insanının onlarca yılını aldı ve bugün fiyatı bir fincan kahveden daha az</Text><BeginOffset>114</BeginOffset><EndOffset>218</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, bence, insanlığın şimdiye kadar yaptığı en güzel nesnelerden biridir</Text><BeginOffset>220</BeginOffset><EndOffset>292</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>294</BeginOffset><EndOffset>297</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu, bence, insanlığın şimdiye kadar yaptığı en güzel nesnelerden biridir</Text><BeginOffset>220</BeginOffset><EndOffset>292</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onun çok can sıkıcı bir zayıflığı var</Text><BeginOffset>298</BeginOffset><EndOffset>335</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ama onun çok can sıkıcı bir zayıflığı var</Text><BeginOffset>294</BeginOffset><EndOffset>335</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fabrikadan çıktığı andan bir çocuğun koluna girdiği ana kadar iki ile sekiz derece arasında kalması gerekiyor</Text><BeginOffset>337</BeginOffset><EndOffset>446</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Fabrikadan çıktığı andan bir çocuğun koluna girdiği ana kadar iki ile sekiz derece arasında kalması gerekiyor</Text><BeginOffset>337</BeginOffset><EndOffset>446</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer fazla ısınırsa, gücünü kaybeder</Text><BeginOffset>448</BeginOffset><EndOffset>484</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>ısınırsa</Text><BeginOffset>459</BeginOffset><EndOffset>467</EndOffset></Span></Conn>
    <Arg1><Span><Text>gücünü kaybeder</Text><BeginOffset>469</BeginOffset><EndOffset>484</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer fazla ısınırsa</Text><BeginOffset>448</BeginOffset><EndOffset>467</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>486</BeginOffset><EndOffset>488</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer fazla ısınırsa, gücünü kaybeder</Text><BeginOffset>448</BeginOffset><EndOffset>484</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en kötü kısmı, bozulmuş bir şişenin sağlam bir şişeyle tamamen aynı görünmesidir</Text><BeginOffset>489</BeginOffset><EndOffset>569</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve en kötü kısmı, bozulmuş bir şişenin sağlam bir şişeyle tamamen aynı görünmesidir</Text><BeginOffset>486</BeginOffset><EndOffset>569</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bir doktor değilim; ben bir buzdolabı mühendisiyim</Text><BeginOffset>571</BeginOffset><EndOffset>625</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Ben bir doktor değilim</Text><BeginOffset>571</BeginOffset><EndOffset>593</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben bir buzdolabı mühendisiyim</Text><BeginOffset>595</BeginOffset><EndOffset>625</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ben bir buzdolabı mühendisiyim</Text><BeginOffset>595</BeginOffset><EndOffset>625</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Partilerde bunu söylediğimde insanlar genellikle içeceklerini tazelemeye giderler</Text><BeginOffset>627</BeginOffset><EndOffset>708</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>söylediğimde</Text><BeginOffset>643</BeginOffset><EndOffset>655</EndOffset></Span></Conn>
    <Arg1><Span><Text>insanlar genellikle içeceklerini tazelemeye giderler</Text><BeginOffset>656</BeginOffset><EndOffset>708</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Partilerde bunu söylediğimde</Text><BeginOffset>627</BeginOffset><EndOffset>655</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Partilerde bunu söylediğimde insanlar genellikle içeceklerini tazelemeye giderler</Text><BeginOffset>627</BeginOffset><EndOffset>708</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kariyerimin ilk on yılını süpermarketler için dondurma dolapları tasarlayarak geçirdim</Text><BeginOffset>710</BeginOffset><EndOffset>796</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>tasarlayarak</Text><BeginOffset>775</BeginOffset><EndOffset>787</EndOffset></Span></Conn>
    <Arg1><Span><Text>geçirdim</Text><BeginOffset>788</BeginOffset><EndOffset>796</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kariyerimin ilk on yılını süpermarketler için dondurma dolapları tasarlayarak</Text><BeginOffset>710</BeginOffset><EndOffset>787</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>798</BeginOffset><EndOffset>803</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kariyerimin ilk on yılını süpermarketler için dondurma dolapları tasarlayarak geçirdim</Text><BeginOffset>710</BeginOffset><EndOffset>796</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir yardım kuruluşu, dağlık bir bölgedeki kliniklerin cihazlarına bakmam için beni üç haftalığına davet etti</Text><BeginOffset>804</BeginOffset><EndOffset>912</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>877</BeginOffset><EndOffset>881</EndOffset></Span></Conn>
    <Arg1><Span><Text>beni üç haftalığına davet etti</Text><BeginOffset>882</BeginOffset><EndOffset>912</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dağlık bir bölgedeki kliniklerin cihazlarına bakmam</Text><BeginOffset>825</BeginOffset><EndOffset>876</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Sonra bir yardım kuruluşu, dağlık bir bölgedeki kliniklerin cihazlarına bakmam için beni üç haftalığına davet etti</Text><BeginOffset>798</BeginOffset><EndOffset>912</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada kırk bir klinik gezdim ve kırk bir buzdolabı gördüm</Text><BeginOffset>914</BeginOffset><EndOffset>971</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>943</BeginOffset><EndOffset>945</EndOffset></Span></Conn>
    <Arg1><Span><Text>Orada kırk bir klinik gezdim</Text><BeginOffset>914</BeginOffset><EndOffset>942</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kırk bir buzdolabı gördüm</Text><BeginOffset>946</BeginOffset><EndOffset>971</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>ve kırk bir buzdolabı gördüm</Text><BeginOffset>943</BeginOffset><EndOffset>971</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunların sadece on dördü çalışıyordu</Text><BeginOffset>973</BeginOffset><EndOffset>1009</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Bunların sadece on dördü çalışıyordu</Text><BeginOffset>973</BeginOffset><EndOffset>1009</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geri kalanlar dosya dolabı, ayakkabılık ve bir vakada, bu fotoğrafta gördüğünüz gibi, tavuk kümesi olarak kullanılıyordu</Text><BeginOffset>1011</BeginOffset><EndOffset>1131</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Geri kalanlar dosya dolabı, ayakkabılık ve bir vakada, bu fotoğrafta gördüğünüz gibi, tavuk kümesi olarak kullanılıyordu</Text><BeginOffset>1011</BeginOffset><EndOffset>1131</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar, sizin düşünebileceğinizin aksine, ucuz veya kalitesiz makineler değildi</Text><BeginOffset>1146</BeginOffset><EndOffset>1225</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Bunlar, sizin düşünebileceğinizin aksine, ucuz veya kalitesiz makineler değildi</Text><BeginOffset>1146</BeginOffset><EndOffset>1225</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar, elektriğin hiç kesilmediği ülkelerde yaşayan ve başka türlüsünü hayal edemeyen benim gibi mühendisler tarafından tasarlanmış makinelerdi</Text><BeginOffset>1227</BeginOffset><EndOffset>1371</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1280</BeginOffset><EndOffset>1282</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunlar, elektriğin hiç kesilmediği ülkelerde yaşayan</Text><BeginOffset>1227</BeginOffset><EndOffset>1279</EndOffset></Span></Arg1>
    <Arg2><Span><Text>başka türlüsünü hayal edemeyen benim gibi mühendisler tarafından tasarlanmış makinelerdi</Text><BeginOffset>1283</BeginOffset><EndOffset>1371</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Bunlar, elektriğin hiç kesilmediği ülkelerde yaşayan ve başka türlüsünü hayal edemeyen benim gibi mühendisler tarafından tasarlanmış makinelerdi</Text><BeginOffset>1227</BeginOffset><EndOffset>1371</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O bölgede elektrik günde ortalama beş saat gelmektedir ve hangi beş saat olacağını kimse bilmemektedir</Text><BeginOffset>1373</BeginOffset><EndOffset>1475</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1428</BeginOffset><EndOffset>1430</EndOffset></Span></Conn>
    <Arg1><Span><Text>O bölgede elektrik günde ortalama beş saat gelmektedir</Text><BeginOffset>1373</BeginOffset><EndOffset>1427</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hangi beş saat olacağını kimse bilmemektedir</Text><BeginOffset>1431</BeginOffset><EndOffset>1475</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>O bölgede elektrik günde ortalama beş saat gelmektedir ve hangi beş saat olacağını kimse bilmemektedir</Text><BeginOffset>1373</BeginOffset><EndOffset>1475</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bazı kliniklere güneş panelleri ve aküler bağışlanmıştı</Text><BeginOffset>1477</BeginOffset><EndOffset>1532</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>1534</BeginOffset><EndOffset>1539</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bazı kliniklere güneş panelleri ve aküler bağışlanmıştı</Text><BeginOffset>1477</BeginOffset><EndOffset>1532</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aküler üç yıl içinde ölüyordu ya da birinin kamyonetinde yeni bir hayata başlıyordu</Text><BeginOffset>1540</BeginOffset><EndOffset>1623</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya da</Text><BeginOffset>1570</BeginOffset><EndOffset>1575</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ancak aküler üç yıl içinde ölüyordu</Text><BeginOffset>1534</BeginOffset><EndOffset>1569</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birinin kamyonetinde yeni bir hayata başlıyordu</Text><BeginOffset>1576</BeginOffset><EndOffset>1623</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ancak aküler üç yıl içinde ölüyordu ya da birinin kamyonetinde yeni bir hayata başlıyordu</Text><BeginOffset>1534</BeginOffset><EndOffset>1623</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tanıştığım bir hemşire, ışıklar her söndüğünde aşıları bir termosa koyup dokuz kilometre ötedeki balıkçının buzluğuna yürüyordu</Text><BeginOffset>1625</BeginOffset><EndOffset>1752</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>söndüğünde</Text><BeginOffset>1661</BeginOffset><EndOffset>1671</EndOffset></Span></Conn>
    <Arg1><Span><Text>aşıları bir termosa koyup dokuz kilometre ötedeki balıkçının buzluğuna yürüyordu</Text><BeginOffset>1672</BeginOffset><EndOffset>1752</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ışıklar her söndüğünde</Text><BeginOffset>1649</BeginOffset><EndOffset>1671</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>koyup</Text><BeginOffset>1692</BeginOffset><EndOffset>1697</EndOffset></Span></Conn>
    <Arg1><Span><Text>dokuz kilometre ötedeki balıkçının buzluğuna yürüyordu</Text><BeginOffset>1698</BeginOffset><EndOffset>1752</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aşıları bir termosa koyup</Text><BeginOffset>1672</BeginOffset><EndOffset>1697</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Tanıştığım bir hemşire, ışıklar her söndüğünde aşıları bir termosa koyup dokuz kilometre ötedeki balıkçının buzluğuna yürüyordu</Text><BeginOffset>1625</BeginOffset><EndOffset>1752</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu altı yıldır, çoğu zaman gece yarısı yapıyordu</Text><BeginOffset>1754</BeginOffset><EndOffset>1804</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bunu altı yıldır, çoğu zaman gece yarısı yapıyordu</Text><BeginOffset>1754</BeginOffset><EndOffset>1804</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana dönüp dedi ki, "Benim elektriğe ihtiyacım yok, benim buza ihtiyacım var</Text><BeginOffset>1806</BeginOffset><EndOffset>1882</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>dönüp</Text><BeginOffset>1811</BeginOffset><EndOffset>1816</EndOffset></Span></Conn>
    <Arg1><Span><Text>dedi ki, "Benim elektriğe ihtiyacım yok, benim buza ihtiyacım var</Text><BeginOffset>1817</BeginOffset><EndOffset>1882</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana dönüp</Text><BeginOffset>1806</BeginOffset><EndOffset>1816</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>İşte</Text><BeginOffset>1885</BeginOffset><EndOffset>1889</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bana dönüp dedi ki, "Benim elektriğe ihtiyacım yok, benim buza ihtiyacım var</Text><BeginOffset>1806</BeginOffset><EndOffset>1882</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu cümle benim hayatımı değiştirdi</Text><BeginOffset>1890</BeginOffset><EndOffset>1924</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İşte bu cümle benim hayatımı değiştirdi</Text><BeginOffset>1885</BeginOffset><EndOffset>1924</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz hep elektriği depolamaya çalışmıştık, ki bu pahalı ve zordur</Text><BeginOffset>1926</BeginOffset><EndOffset>1990</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Biz hep elektriği depolamaya çalışmıştık, ki bu pahalı ve zordur</Text><BeginOffset>1926</BeginOffset><EndOffset>1990</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki onun yerine soğuğu depolasak ne olur</Text><BeginOffset>1992</BeginOffset><EndOffset>2033</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>depolasak</Text><BeginOffset>2016</BeginOffset><EndOffset>2025</EndOffset></Span></Conn>
    <Arg1><Span><Text>ne olur</Text><BeginOffset>2026</BeginOffset><EndOffset>2033</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki onun yerine soğuğu depolasak</Text><BeginOffset>1992</BeginOffset><EndOffset>2025</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>2026</BeginOffset><EndOffset>2028</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dünyanın en ucuz, en dayanıklı ve çalınmaya en az değer aküsünü, yani suyu elde edersiniz</Text><BeginOffset>2035</BeginOffset><EndOffset>2124</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki onun yerine soğuğu depolasak ne olur</Text><BeginOffset>1992</BeginOffset><EndOffset>2033</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Dünyanın en ucuz, en dayanıklı ve çalınmaya en az değer aküsünü, yani suyu elde edersiniz</Text><BeginOffset>2035</BeginOffset><EndOffset>2124</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu çizimde cihazımızın ortadan kesilmiş halini görüyorsunuz</Text><BeginOffset>2126</BeginOffset><EndOffset>2185</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu çizimde cihazımızın ortadan kesilmiş halini görüyorsunuz</Text><BeginOffset>2126</BeginOffset><EndOffset>2185</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aşı bölmesinin etrafında altmış litrelik bir su ceketi, onun üzerinde de kalın bir buz tabakası var</Text><BeginOffset>2187</BeginOffset><EndOffset>2286</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Aşı bölmesinin etrafında altmış litrelik bir su ceketi, onun üzerinde de kalın bir buz tabakası var</Text><BeginOffset>2187</BeginOffset><EndOffset>2286</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güneş parlarken küçük bir kompresör buz yapıyor</Text><BeginOffset>2288</BeginOffset><EndOffset>2335</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>parlarken</Text><BeginOffset>2294</BeginOffset><EndOffset>2303</EndOffset></Span></Conn>
    <Arg1><Span><Text>küçük bir kompresör buz yapıyor</Text><BeginOffset>2304</BeginOffset><EndOffset>2335</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güneş parlarken</Text><BeginOffset>2288</BeginOffset><EndOffset>2303</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Güneş parlarken küçük bir kompresör buz yapıyor</Text><BeginOffset>2288</BeginOffset><EndOffset>2335</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güneş gidince buz yavaşça eriyor ve etrafındaki suyu dört derecede tutuyor</Text><BeginOffset>2337</BeginOffset><EndOffset>2411</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gidince</Text><BeginOffset>2343</BeginOffset><EndOffset>2350</EndOffset></Span></Conn>
    <Arg1><Span><Text>buz yavaşça eriyor ve etrafındaki suyu dört derecede tutuyor</Text><BeginOffset>2351</BeginOffset><EndOffset>2411</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güneş gidince</Text><BeginOffset>2337</BeginOffset><EndOffset>2350</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2370</BeginOffset><EndOffset>2372</EndOffset></Span></Conn>
    <Arg1><Span><Text>buz yavaşça eriyor</Text><BeginOffset>2351</BeginOffset><EndOffset>2369</EndOffset></Span></Arg1>
    <Arg2><Span><Text>etrafındaki suyu dört derecede tutuyor</Text><BeginOffset>2373</BeginOffset><EndOffset>2411</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="ALTLEX">
    <Conn><Span><Text>Bunun sebebi</Text><BeginOffset>2413</BeginOffset><EndOffset>2425</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve etrafındaki suyu dört derecede tutuyor</Text><BeginOffset>2370</BeginOffset><EndOffset>2411</EndOffset></Span></Arg1>
    <Arg2><Span><Text>suyun en ağır olduğu sıcaklığın dört derece olması ve bu suyun hep dibe çökmesidir</Text><BeginOffset>2426</BeginOffset><EndOffset>2508</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>2510</BeginOffset><EndOffset>2514</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve etrafındaki suyu dört derecede tutuyor. Bunun sebebi suyun en ağır olduğu sıcaklığın dört derece olması ve bu suyun hep dibe çökmesidir</Text><BeginOffset>2370</BeginOffset><EndOffset>2508</EndOffset></Span></Arg1>
    <Arg2><Span><Text>termostatın işini fizik yapıyor</Text><BeginOffset>2515</BeginOffset><EndOffset>2546</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2548</BeginOffset><EndOffset>2550</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yani termostatın işini fizik yapıyor</Text><BeginOffset>2510</BeginOffset><EndOffset>2546</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fiziğin hiçbir zaman yedek parçaya ihtiyacı olmaz</Text><BeginOffset>2551</BeginOffset><EndOffset>2600</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve fiziğin hiçbir zaman yedek parçaya ihtiyacı olmaz</Text><BeginOffset>2548</BeginOffset><EndOffset>2600</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk prototipi test etmek için onu kırk üç derecelik bir odaya koyduk ve fişini çektik</Text><BeginOffset>2602</BeginOffset><EndOffset>2687</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2627</BeginOffset><EndOffset>2631</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu kırk üç derecelik bir odaya koyduk ve fişini çektik</Text><BeginOffset>2632</BeginOffset><EndOffset>2687</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk prototipi test etmek</Text><BeginOffset>2602</BeginOffset><EndOffset>2626</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2671</BeginOffset><EndOffset>2673</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu kırk üç derecelik bir odaya koyduk</Text><BeginOffset>2632</BeginOffset><EndOffset>2670</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fişini çektik</Text><BeginOffset>2674</BeginOffset><EndOffset>2687</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>İlk prototipi test etmek için onu kırk üç derecelik bir odaya koyduk ve fişini çektik</Text><BeginOffset>2602</BeginOffset><EndOffset>2687</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç gün dayanmasını umuyorduk</Text><BeginOffset>2689</BeginOffset><EndOffset>2717</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Üç gün dayanmasını umuyorduk</Text><BeginOffset>2689</BeginOffset><EndOffset>2717</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu grafikteki düz mavi çizgi, içerideki sıcaklığın on bir gün boyunca hiç kıpırdamadığını gösteriyor</Text><BeginOffset>2719</BeginOffset><EndOffset>2819</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Bu grafikteki düz mavi çizgi, içerideki sıcaklığın on bir gün boyunca hiç kıpırdamadığını gösteriyor</Text><BeginOffset>2719</BeginOffset><EndOffset>2819</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekibim ölçüm cihazının bozulduğundan emindi</Text><BeginOffset>2821</BeginOffset><EndOffset>2864</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>2866</BeginOffset><EndOffset>2871</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu grafikteki düz mavi çizgi, içerideki sıcaklığın on bir gün boyunca hiç kıpırdamadığını gösteriyor. Ekibim ölçüm cihazının bozulduğundan emindi</Text><BeginOffset>2719</BeginOffset><EndOffset>2864</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sahadaki ilk denememiz o kadar parlak geçmedi</Text><BeginOffset>2872</BeginOffset><EndOffset>2917</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Fakat sahadaki ilk denememiz o kadar parlak geçmedi</Text><BeginOffset>2866</BeginOffset><EndOffset>2917</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cihaz köy yolundaki asma köprüden daha genişti, o yüzden onu iki ay nehrin yanlış tarafında bırakmak zorunda kaldık</Text><BeginOffset>2919</BeginOffset><EndOffset>3034</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>o yüzden</Text><BeginOffset>2967</BeginOffset><EndOffset>2975</EndOffset></Span></Conn>
    <Arg1><Span><Text>Cihaz köy yolundaki asma köprüden daha genişti</Text><BeginOffset>2919</BeginOffset><EndOffset>2965</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu iki ay nehrin yanlış tarafında bırakmak zorunda kaldık</Text><BeginOffset>2976</BeginOffset><EndOffset>3034</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Cihaz köy yolundaki asma köprüden daha genişti, o yüzden onu iki ay nehrin yanlış tarafında bırakmak zorunda kaldık</Text><BeginOffset>2919</BeginOffset><EndOffset>3034</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdiki model dört parçaya ayrılıyor ve her parça bir eşeğin sırtına sığıyor</Text><BeginOffset>3036</BeginOffset><EndOffset>3112</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3073</BeginOffset><EndOffset>3075</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şimdiki model dört parçaya ayrılıyor</Text><BeginOffset>3036</BeginOffset><EndOffset>3072</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her parça bir eşeğin sırtına sığıyor</Text><BeginOffset>3076</BeginOffset><EndOffset>3112</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve her parça bir eşeğin sırtına sığıyor</Text><BeginOffset>3073</BeginOffset><EndOffset>3112</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eşek, şartnamemizde resmi bir ölçü birimi olarak geçmektedir</Text><BeginOffset>3114</BeginOffset><EndOffset>3174</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Eşek, şartnamemizde resmi bir ölçü birimi olarak geçmektedir</Text><BeginOffset>3114</BeginOffset><EndOffset>3174</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün bu dolaplardan yaklaşık iki bin tanesi adalarda ve çöllerde ve mülteci kamplarında sessizce çalışıyor</Text><BeginOffset>3176</BeginOffset><EndOffset>3283</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bugün bu dolaplardan yaklaşık iki bin tanesi adalarda ve çöllerde ve mülteci kamplarında sessizce çalışıyor</Text><BeginOffset>3176</BeginOffset><EndOffset>3283</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O ilk bölgede çöpe atılan aşıların oranı yüzde otuzdan yüzde ikiye indi</Text><BeginOffset>3285</BeginOffset><EndOffset>3356</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>3368</BeginOffset><EndOffset>3370</EndOffset></Span></Conn>
    <Arg1><Span><Text>O ilk bölgede çöpe atılan aşıların oranı yüzde otuzdan yüzde ikiye indi</Text><BeginOffset>3285</BeginOffset><EndOffset>3356</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Klinikler</Text><BeginOffset>3358</BeginOffset><EndOffset>3367</EndOffset></Span><Span><Text>artık ayda bir gün değil, her gün aşı yapabiliyor</Text><BeginOffset>3371</BeginOffset><EndOffset>3420</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>anlamına geliyor</Text><BeginOffset>3502</BeginOffset><EndOffset>3518</EndOffset></Span></Conn>
    <Arg1><Span><Text>Klinikler de artık ayda bir gün değil, her gün aşı yapabiliyor</Text><BeginOffset>3358</BeginOffset><EndOffset>3420</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, bebeğini sırtında dört saat taşıyan bir annenin kapıdan geri çevrilmeyeceği anlamına geliyor</Text><BeginOffset>3422</BeginOffset><EndOffset>3518</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu, bebeğini sırtında dört saat taşıyan bir annenin kapıdan geri çevrilmeyeceği anlamına geliyor</Text><BeginOffset>3422</BeginOffset><EndOffset>3518</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz yenilik deyince hep laboratuvardaki büyük keşif anını düşünüyoruz</Text><BeginOffset>3520</BeginOffset><EndOffset>3589</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>deyince</Text><BeginOffset>3532</BeginOffset><EndOffset>3539</EndOffset></Span></Conn>
    <Arg1><Span><Text>hep laboratuvardaki büyük keşif anını düşünüyoruz</Text><BeginOffset>3540</BeginOffset><EndOffset>3589</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yenilik deyince</Text><BeginOffset>3524</BeginOffset><EndOffset>3539</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3591</BeginOffset><EndOffset>3594</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz yenilik deyince hep laboratuvardaki büyük keşif anını düşünüyoruz</Text><BeginOffset>3520</BeginOffset><EndOffset>3589</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir keşif, ona ihtiyacı olan son kişiye ulaşana kadar bitmiş sayılmaz</Text><BeginOffset>3595</BeginOffset><EndOffset>3664</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>3643</BeginOffset><EndOffset>3648</EndOffset></Span></Conn>
    <Arg1><Span><Text>bitmiş sayılmaz</Text><BeginOffset>3649</BeginOffset><EndOffset>3664</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ona ihtiyacı olan son kişiye ulaşana</Text><BeginOffset>3606</BeginOffset><EndOffset>3642</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3666</BeginOffset><EndOffset>3668</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama bir keşif, ona ihtiyacı olan son kişiye ulaşana kadar bitmiş sayılmaz</Text><BeginOffset>3591</BeginOffset><EndOffset>3664</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yolun o son kısmı tesisatçılara, şoförlere ve gece yarısı yürüyen hemşirelere aittir</Text><BeginOffset>3669</BeginOffset><EndOffset>3753</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Ve yolun o son kısmı tesisatçılara, şoförlere ve gece yarısı yürüyen hemşirelere aittir</Text><BeginOffset>3666</BeginOffset><EndOffset>3753</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer genç bir mühendisseniz, lütfen sıkıcı bir problem seçin</Text><BeginOffset>3755</BeginOffset><EndOffset>3815</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>mühendisseniz</Text><BeginOffset>3769</BeginOffset><EndOffset>3782</EndOffset></Span></Conn>
    <Arg1><Span><Text>lütfen sıkıcı bir problem seçin</Text><BeginOffset>3784</BeginOffset><EndOffset>3815</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer genç bir mühendisseniz</Text><BeginOffset>3755</BeginOffset><EndOffset>3782</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>lütfen sıkıcı bir problem seçin</Text><BeginOffset>3784</BeginOffset><EndOffset>3815</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada çok az rakibiniz olacak</Text><BeginOffset>3817</BeginOffset><EndOffset>3846</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Orada çok az rakibiniz olacak</Text><BeginOffset>3817</BeginOffset><EndOffset>3846</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkürler</Text><BeginOffset>3848</BeginOffset><EndOffset>3859</EndOffset></Span></Arg2>
  </Relation>
</Document>
