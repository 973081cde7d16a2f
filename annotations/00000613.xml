<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Büyükannem hayatının son yılında ikinci dilini unuttu</Text><BeginOffset>43</BeginOffset><EndOffset>96</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altmış yıl boyunca pazarda, hastanede ve kendi çocuklarıyla konuştuğu dil, birkaç ay içinde bir gelgit gibi çekildi</Text><BeginOffset>98</BeginOffset><EndOffset>213</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Altmış yıl boyunca pazarda, hastanede ve kendi çocuklarıyla konuştuğu dil, birkaç ay içinde bir gelgit gibi çekildi</Text><BeginOffset>98</BeginOffset><EndOffset>213</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geriye sadece doğduğu dağ köyünün dili kaldı ve ailede hiç kimse o dili bilmiyordu</Text><BeginOffset>215</BeginOffset><EndOffset>297</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>260</BeginOffset><EndOffset>262</EndOffset></Span></Conn>
    <Arg1><Span><Text>Geriye sadece doğduğu dağ köyünün dili kaldı</Text><BeginOffset>215</BeginOffset><EndOffset>259</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ailede hiç kimse o dili bilmiyordu</Text><BeginOffset>263</BeginOffset><EndOffset>297</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>ve ailede hiç kimse o dili bilmiyordu</Text><BeginOffset>260</BeginOffset><EndOffset>297</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizden bir şey istediğinde ona sırayla su, battaniye ve gözlüğünü uzatıyorduk</Text><BeginOffset>299</BeginOffset><EndOffset>376</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>istediğinde</Text><BeginOffset>314</BeginOffset><EndOffset>325</EndOffset></Span></Conn>
    <Arg1><Span><Text>ona sırayla su, battaniye ve gözlüğünü uzatıyorduk</Text><BeginOffset>326</BeginOffset><EndOffset>376</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizden bir şey istediğinde</Text><BeginOffset>299</BeginOffset><EndOffset>325</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bizden bir şey istediğinde ona sırayla su, battaniye ve gözlüğünü uzatıyorduk</Text><BeginOffset>299</BeginOffset><EndOffset>376</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı kelimeyi günlerce tekrarladı</Text><BeginOffset>378</BeginOffset><EndOffset>411</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Aynı kelimeyi günlerce tekrarladı</Text><BeginOffset>378</BeginOffset><EndOffset>411</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu telefonuma kaydettim, ama ne anlama geldiğini bulmam üç yılımı aldı</Text><BeginOffset>413</BeginOffset><EndOffset>484</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>439</BeginOffset><EndOffset>442</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onu telefonuma kaydettim</Text><BeginOffset>413</BeginOffset><EndOffset>437</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ne anlama geldiğini bulmam üç yılımı aldı</Text><BeginOffset>443</BeginOffset><EndOffset>484</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Onu telefonuma kaydettim, ama ne anlama geldiğini bulmam üç yılımı aldı</Text><BeginOffset>413</BeginOffset><EndOffset>484</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size o kelimeyi konuşmamın sonunda söyleyeceğim</Text><BeginOffset>486</BeginOffset><EndOffset>533</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Size o kelimeyi konuşmamın sonunda söyleyeceğim</Text><BeginOffset>486</BeginOffset><EndOffset>533</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün dünyada yaklaşık yedi bin dil konuşulmaktadır ve bunların neredeyse yarısı artık çocuklara öğretilmemektedir</Text><BeginOffset>535</BeginOffset><EndOffset>649</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>587</BeginOffset><EndOffset>589</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bugün dünyada yaklaşık yedi bin dil konuşulmaktadır</Text><BeginOffset>535</BeginOffset><EndOffset>586</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunların neredeyse yarısı artık çocuklara öğretilmemektedir</Text><BeginOffset>590</BeginOffset><EndOffset>649</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bugün dünyada yaklaşık yedi bin dil konuşulmaktadır ve bunların neredeyse yarısı artık çocuklara öğretilmemektedir</Text><BeginOffset>535</BeginOffset><EndOffset>649</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz genellikle dillerin "öldüğünü" söyleriz, sanki bu yaşlılıktan olan doğal bir şeymiş gibi</Text><BeginOffset>651</BeginOffset><EndOffset>743</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>745</BeginOffset><EndOffset>752</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz genellikle dillerin "öldüğünü" söyleriz, sanki bu yaşlılıktan olan doğal bir şeymiş gibi</Text><BeginOffset>651</BeginOffset><EndOffset>743</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiç kimse ana dilini canı sıkıldığı için bırakmaz</Text><BeginOffset>753</BeginOffset><EndOffset>802</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>789</BeginOffset><EndOffset>793</EndOffset></Span></Conn>
    <Arg1><Span><Text>bırakmaz</Text><BeginOffset>794</BeginOffset><EndOffset>802</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ana dilini canı sıkıldığı</Text><BeginOffset>763</BeginOffset><EndOffset>788</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Aslında hiç kimse ana dilini canı sıkıldığı için bırakmaz</Text><BeginOffset>745</BeginOffset><EndOffset>802</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Büyükannem okulun ilk gününde yanlış dilde tuvalete gitmek istediği için cetvelle dövülmüştü</Text><BeginOffset>804</BeginOffset><EndOffset>896</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>872</BeginOffset><EndOffset>876</EndOffset></Span></Conn>
    <Arg1><Span><Text>cetvelle dövülmüştü</Text><BeginOffset>877</BeginOffset><EndOffset>896</EndOffset></Span></Arg1>
    <Arg2><Span><Text>okulun ilk gününde yanlış dilde tuvalete gitmek istediği</Text><BeginOffset>815</BeginOffset><EndOffset>871</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Büyükannem okulun ilk gününde yanlış dilde tuvalete gitmek istediği için cetvelle dövülmüştü</Text><BeginOffset>804</BeginOffset><EndOffset>896</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O gün, kendi çocuklarının asla böyle bir şey yaşamayacağına karar verdi</Text><BeginOffset>898</BeginOffset><EndOffset>969</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>971</BeginOffset><EndOffset>975</EndOffset></Span></Conn>
    <Arg1><Span><Text>O gün, kendi çocuklarının asla böyle bir şey yaşamayacağına karar verdi</Text><BeginOffset>898</BeginOffset><EndOffset>969</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bize o dili öğretmemesi bir ihmal değildi; bu, bildiği en büyük sevgi gösterisiydi</Text><BeginOffset>976</BeginOffset><EndOffset>1058</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Yani bize o dili öğretmemesi bir ihmal değildi</Text><BeginOffset>971</BeginOffset><EndOffset>1017</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu, bildiği en büyük sevgi gösterisiydi</Text><BeginOffset>1019</BeginOffset><EndOffset>1058</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1060</BeginOffset><EndOffset>1062</EndOffset></Span></Conn>
    <Arg1><Span><Text>O gün, kendi çocuklarının asla böyle bir şey yaşamayacağına karar verdi. Yani bize o dili öğretmemesi bir ihmal değildi; bu, bildiği en büyük sevgi gösterisiydi</Text><BeginOffset>898</BeginOffset><EndOffset>1058</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı karar, aynı yıllarda, o vadideki her mutfakta sessizce verildi</Text><BeginOffset>1063</BeginOffset><EndOffset>1130</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve aynı karar, aynı yıllarda, o vadideki her mutfakta sessizce verildi</Text><BeginOffset>1060</BeginOffset><EndOffset>1130</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bir dilbilimci değilim, bir yazılımcıyım</Text><BeginOffset>1132</BeginOffset><EndOffset>1176</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben bir dilbilimci değilim, bir yazılımcıyım</Text><BeginOffset>1132</BeginOffset><EndOffset>1176</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cenazeden sonra bir kayıt cihazı alıp köye gittim</Text><BeginOffset>1178</BeginOffset><EndOffset>1227</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>alıp</Text><BeginOffset>1211</BeginOffset><EndOffset>1215</EndOffset></Span></Conn>
    <Arg1><Span><Text>köye gittim</Text><BeginOffset>1216</BeginOffset><EndOffset>1227</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cenazeden sonra bir kayıt cihazı alıp</Text><BeginOffset>1178</BeginOffset><EndOffset>1215</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Cenazeden sonra bir kayıt cihazı alıp köye gittim</Text><BeginOffset>1178</BeginOffset><EndOffset>1227</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu fotoğraftaki dört kişi, o dili akıcı olarak konuşan son insanlardır</Text><BeginOffset>1229</BeginOffset><EndOffset>1299</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu fotoğraftaki dört kişi, o dili akıcı olarak konuşan son insanlardır</Text><BeginOffset>1229</BeginOffset><EndOffset>1299</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En genci yetmiş sekiz yaşında</Text><BeginOffset>1301</BeginOffset><EndOffset>1330</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>En genci yetmiş sekiz yaşında</Text><BeginOffset>1301</BeginOffset><EndOffset>1330</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Soldaki iki beyefendi, bir ceviz ağacı yüzünden yirmi yıldır birbirleriyle konuşmuyor, ki bu da araştırmayı biraz zorlaştırıyor</Text><BeginOffset>1332</BeginOffset><EndOffset>1459</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>ki</Text><BeginOffset>1419</BeginOffset><EndOffset>1421</EndOffset></Span></Conn>
    <Arg1><Span><Text>Soldaki iki beyefendi, bir ceviz ağacı yüzünden yirmi yıldır birbirleriyle konuşmuyor</Text><BeginOffset>1332</BeginOffset><EndOffset>1417</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu da araştırmayı biraz zorlaştırıyor</Text><BeginOffset>1422</BeginOffset><EndOffset>1459</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Soldaki iki beyefendi, bir ceviz ağacı yüzünden yirmi yıldır birbirleriyle konuşmuyor, ki bu da araştırmayı biraz zorlaştırıyor</Text><BeginOffset>1332</BeginOffset><EndOffset>1459</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim büyük planım, bu dilin ilk ve muhtemelen son sözlüğünü yapmaktı</Text><BeginOffset>1474</BeginOffset><EndOffset>1543</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Benim büyük planım, bu dilin ilk ve muhtemelen son sözlüğünü yapmaktı</Text><BeginOffset>1474</BeginOffset><EndOffset>1543</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki yaz boyunca nesneleri parmağımla göstererek altı bin kelime topladım</Text><BeginOffset>1545</BeginOffset><EndOffset>1617</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>göstererek</Text><BeginOffset>1582</BeginOffset><EndOffset>1592</EndOffset></Span></Conn>
    <Arg1><Span><Text>altı bin kelime topladım</Text><BeginOffset>1593</BeginOffset><EndOffset>1617</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki yaz boyunca nesneleri parmağımla göstererek</Text><BeginOffset>1545</BeginOffset><EndOffset>1592</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1619</BeginOffset><EndOffset>1621</EndOffset></Span></Conn>
    <Arg1><Span><Text>İki yaz boyunca nesneleri parmağımla göstererek altı bin kelime topladım</Text><BeginOffset>1545</BeginOffset><EndOffset>1617</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bulduğum şeyler olağanüstüydü</Text><BeginOffset>1622</BeginOffset><EndOffset>1651</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Örneğin</Text><BeginOffset>1653</BeginOffset><EndOffset>1660</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ve bulduğum şeyler olağanüstüydü</Text><BeginOffset>1619</BeginOffset><EndOffset>1651</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu dilde sadece "gitmek" diyemezsiniz</Text><BeginOffset>1662</BeginOffset><EndOffset>1699</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Örneğin, bu dilde sadece "gitmek" diyemezsiniz</Text><BeginOffset>1653</BeginOffset><EndOffset>1699</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fiil, yokuş yukarı mı, yokuş aşağı mı, yoksa dere boyunca mı gittiğinizi belirtmek zorundadır</Text><BeginOffset>1701</BeginOffset><EndOffset>1794</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Örneğin, bu dilde sadece "gitmek" diyemezsiniz. Fiil, yokuş yukarı mı, yokuş aşağı mı, yoksa dere boyunca mı gittiğinizi belirtmek zorundadır</Text><BeginOffset>1653</BeginOffset><EndOffset>1794</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karın on bir, yoğurdun dokuz, akrabalar arasındaki küslüğün beş farklı adı bulunmaktadır</Text><BeginOffset>1796</BeginOffset><EndOffset>1884</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="ALTLEX">
    <Conn><Span><Text>Diğer bir örnek</Text><BeginOffset>1886</BeginOffset><EndOffset>1901</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ve bulduğum şeyler olağanüstüydü</Text><BeginOffset>1619</BeginOffset><EndOffset>1651</EndOffset></Span></Arg1>
    <Arg2><Span><Text>giden bir misafirin ardından odada kalan sıcaklığı anlatan şu kısacık kelimedir</Text><BeginOffset>1903</BeginOffset><EndOffset>1982</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Diğer bir örnek, giden bir misafirin ardından odada kalan sıcaklığı anlatan şu kısacık kelimedir</Text><BeginOffset>1886</BeginOffset><EndOffset>1982</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sözlüğü güzel bir cilt içinde bastırdım ve köye törenle teslim ettim</Text><BeginOffset>1984</BeginOffset><EndOffset>2052</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2024</BeginOffset><EndOffset>2026</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sözlüğü güzel bir cilt içinde bastırdım</Text><BeginOffset>1984</BeginOffset><EndOffset>2023</EndOffset></Span></Arg1>
    <Arg2><Span><Text>köye törenle teslim ettim</Text><BeginOffset>2027</BeginOffset><EndOffset>2052</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Sözlüğü güzel bir cilt içinde bastırdım ve köye törenle teslim ettim</Text><BeginOffset>1984</BeginOffset><EndOffset>2052</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi yıl geri döndüğümde onu muhtarın odasında, hâlâ naylonunun içinde buldum</Text><BeginOffset>2054</BeginOffset><EndOffset>2133</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>döndüğümde</Text><BeginOffset>2070</BeginOffset><EndOffset>2080</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu muhtarın odasında, hâlâ naylonunun içinde buldum</Text><BeginOffset>2081</BeginOffset><EndOffset>2133</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi yıl geri döndüğümde</Text><BeginOffset>2054</BeginOffset><EndOffset>2080</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ertesi yıl geri döndüğümde onu muhtarın odasında, hâlâ naylonunun içinde buldum</Text><BeginOffset>2054</BeginOffset><EndOffset>2133</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nerede yanlış yapmıştım</Text><BeginOffset>2135</BeginOffset><EndOffset>2158</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>Nerede</Text><BeginOffset>2135</BeginOffset><EndOffset>2141</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir dile çok güzel bir mezar taşı yapmıştım</Text><BeginOffset>2160</BeginOffset><EndOffset>2203</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nerede yanlış yapmıştım</Text><BeginOffset>2135</BeginOffset><EndOffset>2158</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir dile çok güzel bir mezar taşı yapmıştım</Text><BeginOffset>2160</BeginOffset><EndOffset>2203</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu bana, konuşmacılardan birinin on üç yaşındaki torunu açıkladı</Text><BeginOffset>2205</BeginOffset><EndOffset>2271</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bunu bana, konuşmacılardan birinin on üç yaşındaki torunu açıkladı</Text><BeginOffset>2205</BeginOffset><EndOffset>2271</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Telefonundan başını kaldırmadan, "Bununla mesaj atamıyorum ki," dedi</Text><BeginOffset>2273</BeginOffset><EndOffset>2341</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>kaldırmadan</Text><BeginOffset>2293</BeginOffset><EndOffset>2304</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bununla mesaj atamıyorum ki," dedi</Text><BeginOffset>2307</BeginOffset><EndOffset>2341</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Telefonundan başını kaldırmadan</Text><BeginOffset>2273</BeginOffset><EndOffset>2304</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Telefonundan başını kaldırmadan, "Bununla mesaj atamıyorum ki," dedi</Text><BeginOffset>2273</BeginOffset><EndOffset>2341</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Haklıydı</Text><BeginOffset>2343</BeginOffset><EndOffset>2351</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Reason+Belief" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Haklıydı</Text><BeginOffset>2343</BeginOffset><EndOffset>2351</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dilde, hiçbir standart klavyede bulunmayan yedi ses vardı</Text><BeginOffset>2353</BeginOffset><EndOffset>2410</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Dilde, hiçbir standart klavyede bulunmayan yedi ses vardı</Text><BeginOffset>2353</BeginOffset><EndOffset>2410</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kelimeyi yaklaşık olarak yazsanız bile, telefon onun altını kırmızıyla çiziyor veya onu başka bir şeye çeviriyordu</Text><BeginOffset>2412</BeginOffset><EndOffset>2530</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>yazsanız bile</Text><BeginOffset>2441</BeginOffset><EndOffset>2454</EndOffset></Span></Conn>
    <Arg1><Span><Text>telefon onun altını kırmızıyla çiziyor veya onu başka bir şeye çeviriyordu</Text><BeginOffset>2456</BeginOffset><EndOffset>2530</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kelimeyi yaklaşık olarak yazsanız</Text><BeginOffset>2412</BeginOffset><EndOffset>2449</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>veya</Text><BeginOffset>2495</BeginOffset><EndOffset>2499</EndOffset></Span></Conn>
    <Arg1><Span><Text>telefon onun altını kırmızıyla çiziyor</Text><BeginOffset>2456</BeginOffset><EndOffset>2494</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu başka bir şeye çeviriyordu</Text><BeginOffset>2500</BeginOffset><EndOffset>2530</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>telefon onun altını kırmızıyla çiziyor veya onu başka bir şeye çeviriyordu</Text><BeginOffset>2456</BeginOffset><EndOffset>2530</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O kırmızı çizgi, büyükannemin öğretmeninin cetveliyle tam olarak aynı şeyi söylüyordu</Text><BeginOffset>2532</BeginOffset><EndOffset>2617</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>İşte bu yüzden</Text><BeginOffset>2619</BeginOffset><EndOffset>2633</EndOffset></Span></Conn>
    <Arg1><Span><Text>O kırmızı çizgi, büyükannemin öğretmeninin cetveliyle tam olarak aynı şeyi söylüyordu</Text><BeginOffset>2532</BeginOffset><EndOffset>2617</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o kış oturup bir klavye yazdım</Text><BeginOffset>2634</BeginOffset><EndOffset>2664</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>oturup</Text><BeginOffset>2640</BeginOffset><EndOffset>2646</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir klavye yazdım</Text><BeginOffset>2647</BeginOffset><EndOffset>2664</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşte bu yüzden o kış oturup</Text><BeginOffset>2619</BeginOffset><EndOffset>2646</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İşte bu yüzden o kış oturup bir klavye yazdım</Text><BeginOffset>2619</BeginOffset><EndOffset>2664</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teknik olarak, kariyerimin en kolay işiydi</Text><BeginOffset>2666</BeginOffset><EndOffset>2708</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Teknik olarak, kariyerimin en kolay işiydi</Text><BeginOffset>2666</BeginOffset><EndOffset>2708</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zor olan kısım, dört yaşlı insanın bir alfabe üzerinde anlaşması ve ceviz ağacı konusunun açılmamasıydı</Text><BeginOffset>2710</BeginOffset><EndOffset>2813</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2775</BeginOffset><EndOffset>2777</EndOffset></Span></Conn>
    <Arg1><Span><Text>Zor olan kısım, dört yaşlı insanın bir alfabe üzerinde anlaşması</Text><BeginOffset>2710</BeginOffset><EndOffset>2774</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ceviz ağacı konusunun açılmamasıydı</Text><BeginOffset>2778</BeginOffset><EndOffset>2813</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>2815</BeginOffset><EndOffset>2820</EndOffset></Span></Conn>
    <Arg1><Span><Text>İşte bu yüzden o kış oturup bir klavye yazdım</Text><BeginOffset>2619</BeginOffset><EndOffset>2664</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiç beklemediğim bir şey oldu</Text><BeginOffset>2821</BeginOffset><EndOffset>2850</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sonra hiç beklemediğim bir şey oldu</Text><BeginOffset>2815</BeginOffset><EndOffset>2850</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gençler, anne babalarının okuyamadığı gizli bir dile sahip olduklarını keşfettiler</Text><BeginOffset>2852</BeginOffset><EndOffset>2934</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Gençler, anne babalarının okuyamadığı gizli bir dile sahip olduklarını keşfettiler</Text><BeginOffset>2852</BeginOffset><EndOffset>2934</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şehirlere dağılmış kuzenler bir sohbet grubu kurdular ve bir kelimeye ihtiyaç duydukları zaman köydeki büyüklerini aramaya başladılar</Text><BeginOffset>2936</BeginOffset><EndOffset>3069</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2990</BeginOffset><EndOffset>2992</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şehirlere dağılmış kuzenler bir sohbet grubu kurdular</Text><BeginOffset>2936</BeginOffset><EndOffset>2989</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir kelimeye ihtiyaç duydukları zaman köydeki büyüklerini aramaya başladılar</Text><BeginOffset>2993</BeginOffset><EndOffset>3069</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>3025</BeginOffset><EndOffset>3030</EndOffset></Span></Conn>
    <Arg1><Span><Text>köydeki büyüklerini aramaya başladılar</Text><BeginOffset>3031</BeginOffset><EndOffset>3069</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve bir kelimeye ihtiyaç duydukları</Text><BeginOffset>2990</BeginOffset><EndOffset>3024</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu şekilde</Text><BeginOffset>3071</BeginOffset><EndOffset>3081</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şehirlere dağılmış kuzenler bir sohbet grubu kurdular ve bir kelimeye ihtiyaç duydukları zaman köydeki büyüklerini aramaya başladılar</Text><BeginOffset>2936</BeginOffset><EndOffset>3069</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yıllardır telefonu çalmayan dört insan birdenbire vadinin en meşgul kişileri haline geldi</Text><BeginOffset>3083</BeginOffset><EndOffset>3172</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu şekilde, yıllardır telefonu çalmayan dört insan birdenbire vadinin en meşgul kişileri haline geldi</Text><BeginOffset>3071</BeginOffset><EndOffset>3172</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu ekran görüntüsü geçen haftadan; grupta şu anda üç yüz on üye var</Text><BeginOffset>3174</BeginOffset><EndOffset>3241</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bu ekran görüntüsü geçen haftadan</Text><BeginOffset>3174</BeginOffset><EndOffset>3207</EndOffset></Span></Arg1>
    <Arg2><Span><Text>grupta şu anda üç yüz on üye var</Text><BeginOffset>3209</BeginOffset><EndOffset>3241</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>grupta şu anda üç yüz on üye var</Text><BeginOffset>3209</BeginOffset><EndOffset>3241</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dilbilgileri berbat</Text><BeginOffset>3243</BeginOffset><EndOffset>3262</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Dilbilgileri berbat</Text><BeginOffset>3243</BeginOffset><EndOffset>3262</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnternetten bir şey indirmek için "yokuş aşağı getirmek" fiilini kullanıyorlar</Text><BeginOffset>3264</BeginOffset><EndOffset>3342</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3293</BeginOffset><EndOffset>3297</EndOffset></Span></Conn>
    <Arg1><Span><Text>yokuş aşağı getirmek" fiilini kullanıyorlar</Text><BeginOffset>3299</BeginOffset><EndOffset>3342</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnternetten bir şey indirmek</Text><BeginOffset>3264</BeginOffset><EndOffset>3292</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>İnternetten bir şey indirmek için "yokuş aşağı getirmek" fiilini kullanıyorlar</Text><BeginOffset>3264</BeginOffset><EndOffset>3342</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaşlılar bundan sürekli şikayet ediyor, fakat ben çok mutluyum, çünkü sadece yaşayan bir dil bozulabilir</Text><BeginOffset>3344</BeginOffset><EndOffset>3448</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>3384</BeginOffset><EndOffset>3389</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yaşlılar bundan sürekli şikayet ediyor</Text><BeginOffset>3344</BeginOffset><EndOffset>3382</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben çok mutluyum</Text><BeginOffset>3390</BeginOffset><EndOffset>3406</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>3408</BeginOffset><EndOffset>3413</EndOffset></Span></Conn>
    <Arg1><Span><Text>fakat ben çok mutluyum</Text><BeginOffset>3384</BeginOffset><EndOffset>3406</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sadece yaşayan bir dil bozulabilir</Text><BeginOffset>3414</BeginOffset><EndOffset>3448</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yaşlılar bundan sürekli şikayet ediyor, fakat ben çok mutluyum, çünkü sadece yaşayan bir dil bozulabilir</Text><BeginOffset>3344</BeginOffset><EndOffset>3448</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer ailenizde başka bir dilde rüya gören biri varsa, lütfen benim kadar beklemeyin</Text><BeginOffset>3450</BeginOffset><EndOffset>3533</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>varsa</Text><BeginOffset>3497</BeginOffset><EndOffset>3502</EndOffset></Span></Conn>
    <Arg1><Span><Text>lütfen benim kadar beklemeyin</Text><BeginOffset>3504</BeginOffset><EndOffset>3533</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer ailenizde başka bir dilde rüya gören biri varsa</Text><BeginOffset>3450</BeginOffset><EndOffset>3502</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Eğer ailenizde başka bir dilde rüya gören biri varsa, lütfen benim kadar beklemeyin</Text><BeginOffset>3450</BeginOffset><EndOffset>3533</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir uzmana ya da bir bütçeye ihtiyacınız yok</Text><BeginOffset>3535</BeginOffset><EndOffset>3579</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Bir uzmana ya da bir bütçeye ihtiyacınız yok</Text><BeginOffset>3535</BeginOffset><EndOffset>3579</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yanına oturun ve ona masadaki şeylerin adını sorun</Text><BeginOffset>3581</BeginOffset><EndOffset>3631</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3595</BeginOffset><EndOffset>3597</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yanına oturun</Text><BeginOffset>3581</BeginOffset><EndOffset>3594</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ona masadaki şeylerin adını sorun</Text><BeginOffset>3598</BeginOffset><EndOffset>3631</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yanına oturun ve ona masadaki şeylerin adını sorun</Text><BeginOffset>3581</BeginOffset><EndOffset>3631</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size bir kelime borcum vardı</Text><BeginOffset>3633</BeginOffset><EndOffset>3661</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Size bir kelime borcum vardı</Text><BeginOffset>3633</BeginOffset><EndOffset>3661</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaydı köydeki en yaşlı kadına dinlettiğimde gülmeye başladı</Text><BeginOffset>3663</BeginOffset><EndOffset>3722</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>dinlettiğimde</Text><BeginOffset>3693</BeginOffset><EndOffset>3706</EndOffset></Span></Conn>
    <Arg1><Span><Text>gülmeye başladı</Text><BeginOffset>3707</BeginOffset><EndOffset>3722</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaydı köydeki en yaşlı kadına dinlettiğimde</Text><BeginOffset>3663</BeginOffset><EndOffset>3706</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>gülmeye başladı</Text><BeginOffset>3707</BeginOffset><EndOffset>3722</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Büyükannem su veya ilaç istemiyormuş</Text><BeginOffset>3724</BeginOffset><EndOffset>3760</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Büyükannem su veya ilaç istemiyormuş</Text><BeginOffset>3724</BeginOffset><EndOffset>3760</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O kelime, kalkmak üzere olan bir misafire söylenirmiş ve anlamı aşağı yukarı şuymuş: "Biraz daha otur</Text><BeginOffset>3762</BeginOffset><EndOffset>3863</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3816</BeginOffset><EndOffset>3818</EndOffset></Span></Conn>
    <Arg1><Span><Text>O kelime, kalkmak üzere olan bir misafire söylenirmiş</Text><BeginOffset>3762</BeginOffset><EndOffset>3815</EndOffset></Span></Arg1>
    <Arg2><Span><Text>anlamı aşağı yukarı şuymuş: "Biraz daha otur</Text><BeginOffset>3819</BeginOffset><EndOffset>3863</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O kelime, kalkmak üzere olan bir misafire söylenirmiş ve anlamı aşağı yukarı şuymuş: "Biraz daha otur</Text><BeginOffset>3762</BeginOffset><EndOffset>3863</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>3866</BeginOffset><EndOffset>3881</EndOffset></Span></Arg2>
  </Relation>
</Document>
