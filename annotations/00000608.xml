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
    <Arg2><Span><Text>Sonra bir yardım kuruluşu, dağlık bir bölgedeki kliniklerin cihazlarına bakmam</Text><BeginOffset>798</BeginOffset><EndOffset>876</EndOffset></Span></Arg2>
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
    <Arg2><Span><Text>Bunlar ucuz veya kalitesiz makineler değildi</Text><BeginOffset>1146</BeginOffset><EndOffset>1190</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Bunlar ucuz veya kalitesiz makineler değildi</Text><BeginOffset>1146</BeginOffset><EndOffset>1190</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar, elektriğin hiç kesilmediği ülkelerde yaşayan ve başka türlüsünü hayal edemeyen benim gibi mühendisler tarafından tasarlanmış makinelerdi</Text><BeginOffset>1192</BeginOffset><EndOffset>1336</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1245</BeginOffset><EndOffset>1247</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunlar, elektriğin hiç kesilmediği ülkelerde yaşayan</Text><BeginOffset>1192</BeginOffset><EndOffset>1244</EndOffset></Span></Arg1>
    <Arg2><Span><Text>başka türlüsünü hayal edemeyen benim gibi mühendisler tarafından tasarlanmış makinelerdi</Text><BeginOffset>1248</BeginOffset><EndOffset>1336</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Bunlar, elektriğin hiç kesilmediği ülkelerde yaşayan ve başka türlüsünü hayal edemeyen benim gibi mühendisler tarafından tasarlanmış makinelerdi</Text><BeginOffset>1192</BeginOffset><EndOffset>1336</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O bölgede elektrik günde ortalama beş saat gelmektedir ve hangi beş saat olacağını kimse bilmemektedir</Text><BeginOffset>1338</BeginOffset><EndOffset>1440</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1393</BeginOffset><EndOffset>1395</EndOffset></Span></Conn>
    <Arg1><Span><Text>O bölgede elektrik günde ortalama beş saat gelmektedir</Text><BeginOffset>1338</BeginOffset><EndOffset>1392</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hangi beş saat olacağını kimse bilmemektedir</Text><BeginOffset>1396</BeginOffset><EndOffset>1440</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>O bölgede elektrik günde ortalama beş saat gelmektedir ve hangi beş saat olacağını kimse bilmemektedir</Text><BeginOffset>1338</BeginOffset><EndOffset>1440</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bazı kliniklere güneş panelleri ve aküler bağışlanmıştı</Text><BeginOffset>1442</BeginOffset><EndOffset>1497</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>1499</BeginOffset><EndOffset>1504</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bazı kliniklere güneş panelleri ve aküler bağışlanmıştı</Text><BeginOffset>1442</BeginOffset><EndOffset>1497</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aküler üç yıl içinde ölüyordu ya da birinin kamyonetinde yeni bir hayata başlıyordu</Text><BeginOffset>1505</BeginOffset><EndOffset>1588</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya da</Text><BeginOffset>1535</BeginOffset><EndOffset>1540</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ancak aküler üç yıl içinde ölüyordu</Text><BeginOffset>1499</BeginOffset><EndOffset>1534</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birinin kamyonetinde yeni bir hayata başlıyordu</Text><BeginOffset>1541</BeginOffset><EndOffset>1588</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ancak aküler üç yıl içinde ölüyordu ya da birinin kamyonetinde yeni bir hayata başlıyordu</Text><BeginOffset>1499</BeginOffset><EndOffset>1588</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tanıştığım bir hemşire, ışıklar her söndüğünde aşıları bir termosa koyup dokuz kilometre ötedeki balıkçının buzluğuna yürüyordu</Text><BeginOffset>1590</BeginOffset><EndOffset>1717</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>söndüğünde</Text><BeginOffset>1626</BeginOffset><EndOffset>1636</EndOffset></Span></Conn>
    <Arg1><Span><Text>aşıları bir termosa koyup dokuz kilometre ötedeki balıkçının buzluğuna yürüyordu</Text><BeginOffset>1637</BeginOffset><EndOffset>1717</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tanıştığım bir hemşire, ışıklar her söndüğünde</Text><BeginOffset>1590</BeginOffset><EndOffset>1636</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>koyup</Text><BeginOffset>1657</BeginOffset><EndOffset>1662</EndOffset></Span></Conn>
    <Arg1><Span><Text>dokuz kilometre ötedeki balıkçının buzluğuna yürüyordu</Text><BeginOffset>1663</BeginOffset><EndOffset>1717</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aşıları bir termosa koyup</Text><BeginOffset>1637</BeginOffset><EndOffset>1662</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Tanıştığım bir hemşire, ışıklar her söndüğünde aşıları bir termosa koyup dokuz kilometre ötedeki balıkçının buzluğuna yürüyordu</Text><BeginOffset>1590</BeginOffset><EndOffset>1717</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu altı yıldır, çoğu zaman gece yarısı yapıyordu</Text><BeginOffset>1719</BeginOffset><EndOffset>1769</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bunu altı yıldır, çoğu zaman gece yarısı yapıyordu</Text><BeginOffset>1719</BeginOffset><EndOffset>1769</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana dönüp dedi ki, "Benim elektriğe ihtiyacım yok, benim buza ihtiyacım var</Text><BeginOffset>1771</BeginOffset><EndOffset>1847</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>dönüp</Text><BeginOffset>1776</BeginOffset><EndOffset>1781</EndOffset></Span></Conn>
    <Arg1><Span><Text>dedi ki, "Benim elektriğe ihtiyacım yok, benim buza ihtiyacım var</Text><BeginOffset>1782</BeginOffset><EndOffset>1847</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana dönüp</Text><BeginOffset>1771</BeginOffset><EndOffset>1781</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>İşte</Text><BeginOffset>1850</BeginOffset><EndOffset>1854</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bana dönüp dedi ki, "Benim elektriğe ihtiyacım yok, benim buza ihtiyacım var</Text><BeginOffset>1771</BeginOffset><EndOffset>1847</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu cümle benim hayatımı değiştirdi</Text><BeginOffset>1855</BeginOffset><EndOffset>1889</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İşte bu cümle benim hayatımı değiştirdi</Text><BeginOffset>1850</BeginOffset><EndOffset>1889</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz hep elektriği depolamaya çalışmıştık, ki bu pahalı ve zordur</Text><BeginOffset>1891</BeginOffset><EndOffset>1955</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Biz hep elektriği depolamaya çalışmıştık, ki bu pahalı ve zordur</Text><BeginOffset>1891</BeginOffset><EndOffset>1955</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki onun yerine soğuğu depolasak ne olur</Text><BeginOffset>1957</BeginOffset><EndOffset>1998</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>depolasak</Text><BeginOffset>1981</BeginOffset><EndOffset>1990</EndOffset></Span></Conn>
    <Arg1><Span><Text>ne olur</Text><BeginOffset>1991</BeginOffset><EndOffset>1998</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki onun yerine soğuğu depolasak</Text><BeginOffset>1957</BeginOffset><EndOffset>1990</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>1991</BeginOffset><EndOffset>1993</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dünyanın en ucuz, en dayanıklı ve çalınmaya en az değer aküsünü, yani suyu elde edersiniz</Text><BeginOffset>2000</BeginOffset><EndOffset>2089</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki onun yerine soğuğu depolasak ne olur</Text><BeginOffset>1957</BeginOffset><EndOffset>1998</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Dünyanın en ucuz, en dayanıklı ve çalınmaya en az değer aküsünü, yani suyu elde edersiniz</Text><BeginOffset>2000</BeginOffset><EndOffset>2089</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu çizimde cihazımızın ortadan kesilmiş halini görüyorsunuz</Text><BeginOffset>2091</BeginOffset><EndOffset>2150</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu çizimde cihazımızın ortadan kesilmiş halini görüyorsunuz</Text><BeginOffset>2091</BeginOffset><EndOffset>2150</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aşı bölmesinin etrafında altmış litrelik bir su ceketi, onun üzerinde de kalın bir buz tabakası var</Text><BeginOffset>2152</BeginOffset><EndOffset>2251</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Aşı bölmesinin etrafında altmış litrelik bir su ceketi, onun üzerinde de kalın bir buz tabakası var</Text><BeginOffset>2152</BeginOffset><EndOffset>2251</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güneş parlarken küçük bir kompresör buz yapıyor</Text><BeginOffset>2253</BeginOffset><EndOffset>2300</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>parlarken</Text><BeginOffset>2259</BeginOffset><EndOffset>2268</EndOffset></Span></Conn>
    <Arg1><Span><Text>küçük bir kompresör buz yapıyor</Text><BeginOffset>2269</BeginOffset><EndOffset>2300</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güneş parlarken</Text><BeginOffset>2253</BeginOffset><EndOffset>2268</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Güneş parlarken küçük bir kompresör buz yapıyor</Text><BeginOffset>2253</BeginOffset><EndOffset>2300</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güneş gidince buz yavaşça eriyor ve etrafındaki suyu dört derecede tutuyor</Text><BeginOffset>2302</BeginOffset><EndOffset>2376</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gidince</Text><BeginOffset>2308</BeginOffset><EndOffset>2315</EndOffset></Span></Conn>
    <Arg1><Span><Text>buz yavaşça eriyor ve etrafındaki suyu dört derecede tutuyor</Text><BeginOffset>2316</BeginOffset><EndOffset>2376</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güneş gidince</Text><BeginOffset>2302</BeginOffset><EndOffset>2315</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2335</BeginOffset><EndOffset>2337</EndOffset></Span></Conn>
    <Arg1><Span><Text>buz yavaşça eriyor</Text><BeginOffset>2316</BeginOffset><EndOffset>2334</EndOffset></Span></Arg1>
    <Arg2><Span><Text>etrafındaki suyu dört derecede tutuyor</Text><BeginOffset>2338</BeginOffset><EndOffset>2376</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="ALTLEX">
    <Conn><Span><Text>Bunun sebebi</Text><BeginOffset>2378</BeginOffset><EndOffset>2390</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve etrafındaki suyu dört derecede tutuyor</Text><BeginOffset>2335</BeginOffset><EndOffset>2376</EndOffset></Span></Arg1>
    <Arg2><Span><Text>suyun en ağır olduğu sıcaklığın dört derece olması ve bu suyun hep dibe çökmesidir</Text><BeginOffset>2391</BeginOffset><EndOffset>2473</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>2475</BeginOffset><EndOffset>2479</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve etrafındaki suyu dört derecede tutuyor. Bunun sebebi suyun en ağır olduğu sıcaklığın dört derece olması ve bu suyun hep dibe çökmesidir</Text><BeginOffset>2335</BeginOffset><EndOffset>2473</EndOffset></Span></Arg1>
    <Arg2><Span><Text>termostatın işini fizik yapıyor</Text><BeginOffset>2480</BeginOffset><EndOffset>2511</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2513</BeginOffset><EndOffset>2515</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yani termostatın işini fizik yapıyor</Text><BeginOffset>2475</BeginOffset><EndOffset>2511</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fiziğin hiçbir zaman yedek parçaya ihtiyacı olmaz</Text><BeginOffset>2516</BeginOffset><EndOffset>2565</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve fiziğin hiçbir zaman yedek parçaya ihtiyacı olmaz</Text><BeginOffset>2513</BeginOffset><EndOffset>2565</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk prototipi test etmek için onu kırk üç derecelik bir odaya koyduk ve fişini çektik</Text><BeginOffset>2567</BeginOffset><EndOffset>2652</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2592</BeginOffset><EndOffset>2596</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu kırk üç derecelik bir odaya koyduk ve fişini çektik</Text><BeginOffset>2597</BeginOffset><EndOffset>2652</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk prototipi test etmek</Text><BeginOffset>2567</BeginOffset><EndOffset>2591</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2636</BeginOffset><EndOffset>2638</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu kırk üç derecelik bir odaya koyduk</Text><BeginOffset>2597</BeginOffset><EndOffset>2635</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fişini çektik</Text><BeginOffset>2639</BeginOffset><EndOffset>2652</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>İlk prototipi test etmek için onu kırk üç derecelik bir odaya koyduk ve fişini çektik</Text><BeginOffset>2567</BeginOffset><EndOffset>2652</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç gün dayanmasını umuyorduk</Text><BeginOffset>2654</BeginOffset><EndOffset>2682</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Üç gün dayanmasını umuyorduk</Text><BeginOffset>2654</BeginOffset><EndOffset>2682</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu grafikteki düz mavi çizgi, içerideki sıcaklığın on bir gün boyunca hiç kıpırdamadığını gösteriyor</Text><BeginOffset>2684</BeginOffset><EndOffset>2784</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Bu grafikteki düz mavi çizgi, içerideki sıcaklığın on bir gün boyunca hiç kıpırdamadığını gösteriyor</Text><BeginOffset>2684</BeginOffset><EndOffset>2784</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekibim ölçüm cihazının bozulduğundan emindi</Text><BeginOffset>2786</BeginOffset><EndOffset>2829</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>2831</BeginOffset><EndOffset>2836</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu grafikteki düz mavi çizgi, içerideki sıcaklığın on bir gün boyunca hiç kıpırdamadığını gösteriyor. Ekibim ölçüm cihazının bozulduğundan emindi</Text><BeginOffset>2684</BeginOffset><EndOffset>2829</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sahadaki ilk denememiz o kadar parlak geçmedi</Text><BeginOffset>2837</BeginOffset><EndOffset>2882</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Fakat sahadaki ilk denememiz o kadar parlak geçmedi</Text><BeginOffset>2831</BeginOffset><EndOffset>2882</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cihaz köy yolundaki asma köprüden daha genişti, o yüzden onu iki ay nehrin yanlış tarafında bırakmak zorunda kaldık</Text><BeginOffset>2884</BeginOffset><EndOffset>2999</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>o yüzden</Text><BeginOffset>2932</BeginOffset><EndOffset>2940</EndOffset></Span></Conn>
    <Arg1><Span><Text>Cihaz köy yolundaki asma köprüden daha genişti</Text><BeginOffset>2884</BeginOffset><EndOffset>2930</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu iki ay nehrin yanlış tarafında bırakmak zorunda kaldık</Text><BeginOffset>2941</BeginOffset><EndOffset>2999</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Cihaz köy yolundaki asma köprüden daha genişti, o yüzden onu iki ay nehrin yanlış tarafında bırakmak zorunda kaldık</Text><BeginOffset>2884</BeginOffset><EndOffset>2999</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdiki model dört parçaya ayrılıyor ve her parça bir eşeğin sırtına sığıyor</Text><BeginOffset>3001</BeginOffset><EndOffset>3077</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3038</BeginOffset><EndOffset>3040</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şimdiki model dört parçaya ayrılıyor</Text><BeginOffset>3001</BeginOffset><EndOffset>3037</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her parça bir eşeğin sırtına sığıyor</Text><BeginOffset>3041</BeginOffset><EndOffset>3077</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve her parça bir eşeğin sırtına sığıyor</Text><BeginOffset>3038</BeginOffset><EndOffset>3077</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eşek, şartnamemizde resmi bir ölçü birimi olarak geçmektedir</Text><BeginOffset>3079</BeginOffset><EndOffset>3139</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Eşek, şartnamemizde resmi bir ölçü birimi olarak geçmektedir</Text><BeginOffset>3079</BeginOffset><EndOffset>3139</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün bu dolaplardan yaklaşık iki bin tanesi adalarda ve çöllerde ve mülteci kamplarında sessizce çalışıyor</Text><BeginOffset>3141</BeginOffset><EndOffset>3248</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bugün bu dolaplardan yaklaşık iki bin tanesi adalarda ve çöllerde ve mülteci kamplarında sessizce çalışıyor</Text><BeginOffset>3141</BeginOffset><EndOffset>3248</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O ilk bölgede çöpe atılan aşıların oranı yüzde otuzdan yüzde ikiye indi</Text><BeginOffset>3250</BeginOffset><EndOffset>3321</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>3333</BeginOffset><EndOffset>3335</EndOffset></Span></Conn>
    <Arg1><Span><Text>O ilk bölgede çöpe atılan aşıların oranı yüzde otuzdan yüzde ikiye indi</Text><BeginOffset>3250</BeginOffset><EndOffset>3321</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Klinikler</Text><BeginOffset>3323</BeginOffset><EndOffset>3332</EndOffset></Span><Span><Text>artık ayda bir gün değil, her gün aşı yapabiliyor</Text><BeginOffset>3336</BeginOffset><EndOffset>3385</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>anlamına geliyor</Text><BeginOffset>3467</BeginOffset><EndOffset>3483</EndOffset></Span></Conn>
    <Arg1><Span><Text>Klinikler de artık ayda bir gün değil, her gün aşı yapabiliyor</Text><BeginOffset>3323</BeginOffset><EndOffset>3385</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, bebeğini sırtında dört saat taşıyan bir annenin kapıdan geri çevrilmeyeceği anlamına geliyor</Text><BeginOffset>3387</BeginOffset><EndOffset>3483</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu, bebeğini sırtında dört saat taşıyan bir annenin kapıdan geri çevrilmeyeceği anlamına geliyor</Text><BeginOffset>3387</BeginOffset><EndOffset>3483</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz yenilik deyince hep laboratuvardaki büyük keşif anını düşünüyoruz</Text><BeginOffset>3485</BeginOffset><EndOffset>3554</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>deyince</Text><BeginOffset>3497</BeginOffset><EndOffset>3504</EndOffset></Span></Conn>
    <Arg1><Span><Text>hep laboratuvardaki büyük keşif anını düşünüyoruz</Text><BeginOffset>3505</BeginOffset><EndOffset>3554</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz yenilik deyince</Text><BeginOffset>3485</BeginOffset><EndOffset>3504</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3556</BeginOffset><EndOffset>3559</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz yenilik deyince hep laboratuvardaki büyük keşif anını düşünüyoruz</Text><BeginOffset>3485</BeginOffset><EndOffset>3554</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir keşif, ona ihtiyacı olan son kişiye ulaşana kadar bitmiş sayılmaz</Text><BeginOffset>3560</BeginOffset><EndOffset>3629</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>3608</BeginOffset><EndOffset>3613</EndOffset></Span></Conn>
    <Arg1><Span><Text>bitmiş sayılmaz</Text><BeginOffset>3614</BeginOffset><EndOffset>3629</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ama bir keşif, ona ihtiyacı olan son kişiye ulaşana</Text><BeginOffset>3556</BeginOffset><EndOffset>3607</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3631</BeginOffset><EndOffset>3633</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama bir keşif, ona ihtiyacı olan son kişiye ulaşana kadar bitmiş sayılmaz</Text><BeginOffset>3556</BeginOffset><EndOffset>3629</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yolun o son kısmı tesisatçılara, şoförlere ve gece yarısı yürüyen hemşirelere aittir</Text><BeginOffset>3634</BeginOffset><EndOffset>3718</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Ve yolun o son kısmı tesisatçılara, şoförlere ve gece yarısı yürüyen hemşirelere aittir</Text><BeginOffset>3631</BeginOffset><EndOffset>3718</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer genç bir mühendisseniz, lütfen sıkıcı bir problem seçin</Text><BeginOffset>3720</BeginOffset><EndOffset>3780</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>mühendisseniz</Text><BeginOffset>3734</BeginOffset><EndOffset>3747</EndOffset></Span></Conn>
    <Arg1><Span><Text>lütfen sıkıcı bir problem seçin</Text><BeginOffset>3749</BeginOffset><EndOffset>3780</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer genç bir mühendisseniz</Text><BeginOffset>3720</BeginOffset><EndOffset>3747</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>lütfen sıkıcı bir problem seçin</Text><BeginOffset>3749</BeginOffset><EndOffset>3780</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada çok az rakibiniz olacak</Text><BeginOffset>3782</BeginOffset><EndOffset>3811</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Orada çok az rakibiniz olacak</Text><BeginOffset>3782</BeginOffset><EndOffset>3811</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkürler</Text><BeginOffset>3813</BeginOffset><EndOffset>3824</EndOffset></Span></Arg2>
  </Relation>
</Document>
