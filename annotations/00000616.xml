<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>kazıyıp</Text><BeginOffset>45</BeginOffset><EndOffset>52</EndOffset></Span></Conn>
    <Arg1><Span><Text>lavaboya attığı o sert, sarı madde hakkında konuşmak istiyorum</Text><BeginOffset>53</BeginOffset><EndOffset>115</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altı ayda bir kazıyıp</Text><BeginOffset>31</BeginOffset><EndOffset>52</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dişçinizin altı ayda bir kazıyıp lavaboya attığı o sert, sarı madde hakkında konuşmak istiyorum</Text><BeginOffset>20</BeginOffset><EndOffset>115</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Siz ona diş taşı diyorsunuz ve muhtemelen ondan biraz utanıyorsunuz</Text><BeginOffset>117</BeginOffset><EndOffset>184</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>145</BeginOffset><EndOffset>147</EndOffset></Span></Conn>
    <Arg1><Span><Text>Siz ona diş taşı diyorsunuz</Text><BeginOffset>117</BeginOffset><EndOffset>144</EndOffset></Span></Arg1>
    <Arg2><Span><Text>muhtemelen ondan biraz utanıyorsunuz</Text><BeginOffset>148</BeginOffset><EndOffset>184</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>190</BeginOffset><EndOffset>193</EndOffset></Span></Conn>
    <Arg1><Span><Text>Siz ona diş taşı diyorsunuz ve muhtemelen ondan biraz utanıyorsunuz</Text><BeginOffset>117</BeginOffset><EndOffset>184</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben</Text><BeginOffset>186</BeginOffset><EndOffset>189</EndOffset></Span><Span><Text>ona dünyanın en küçük kütüphanesi diyorum</Text><BeginOffset>194</BeginOffset><EndOffset>235</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben ise ona dünyanın en küçük kütüphanesi diyorum</Text><BeginOffset>186</BeginOffset><EndOffset>235</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bir arkeoloğum ve uzmanlık alanım, dişlerini yeterince fırçalamamış ölü insanlar</Text><BeginOffset>237</BeginOffset><EndOffset>321</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>256</BeginOffset><EndOffset>258</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben bir arkeoloğum</Text><BeginOffset>237</BeginOffset><EndOffset>255</EndOffset></Span></Arg1>
    <Arg2><Span><Text>uzmanlık alanım, dişlerini yeterince fırçalamamış ölü insanlar</Text><BeginOffset>259</BeginOffset><EndOffset>321</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve uzmanlık alanım, dişlerini yeterince fırçalamamış ölü insanlar</Text><BeginOffset>256</BeginOffset><EndOffset>321</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neyse ki bu, tarihte yaşamış olan hemen herkesi kapsıyor</Text><BeginOffset>323</BeginOffset><EndOffset>379</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Neyse ki bu, tarihte yaşamış olan hemen herkesi kapsıyor</Text><BeginOffset>323</BeginOffset><EndOffset>379</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçmiş hakkında bildiklerimizin çok büyük bir kısmı, çok küçük bir azınlıktan gelmektedir</Text><BeginOffset>394</BeginOffset><EndOffset>483</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Geçmiş hakkında bildiklerimizin çok büyük bir kısmı, çok küçük bir azınlıktan gelmektedir</Text><BeginOffset>394</BeginOffset><EndOffset>483</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Krallar ve rahipler ve generaller ve zengin tüccarlar arkalarında mektuplar, heykeller ve mezar yazıtları bıraktılar. Ama nüfusun geri kalan yüzde doksan beşi hiçbir şey yazmadı</Text><BeginOffset>485</BeginOffset><EndOffset>662</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>603</BeginOffset><EndOffset>606</EndOffset></Span></Conn>
    <Arg1><Span><Text>Krallar ve rahipler ve generaller ve zengin tüccarlar arkalarında mektuplar, heykeller ve mezar yazıtları bıraktılar</Text><BeginOffset>485</BeginOffset><EndOffset>601</EndOffset></Span></Arg1>
    <Arg2><Span><Text>nüfusun geri kalan yüzde doksan beşi hiçbir şey yazmadı</Text><BeginOffset>607</BeginOffset><EndOffset>662</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Ama nüfusun geri kalan yüzde doksan beşi hiçbir şey yazmadı</Text><BeginOffset>603</BeginOffset><EndOffset>662</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onların evleri çamurdan, aletleri tahtadan, kıyafetleri yündendi ve bunların hepsi çürüdü</Text><BeginOffset>664</BeginOffset><EndOffset>753</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>729</BeginOffset><EndOffset>731</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onların evleri çamurdan, aletleri tahtadan, kıyafetleri yündendi</Text><BeginOffset>664</BeginOffset><EndOffset>728</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunların hepsi çürüdü</Text><BeginOffset>732</BeginOffset><EndOffset>753</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Onların evleri çamurdan, aletleri tahtadan, kıyafetleri yündendi ve bunların hepsi çürüdü</Text><BeginOffset>664</BeginOffset><EndOffset>753</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu resimde, bir otoyol inşaatı sırasında bulunan dokuz yüz yıllık bir köy mezarlığını görüyorsunuz</Text><BeginOffset>755</BeginOffset><EndOffset>853</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu resimde, bir otoyol inşaatı sırasında bulunan dokuz yüz yıllık bir köy mezarlığını görüyorsunuz</Text><BeginOffset>755</BeginOffset><EndOffset>853</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçinde iki yüz on dört iskelet var, tek bir isim yok</Text><BeginOffset>855</BeginOffset><EndOffset>907</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İçinde iki yüz on dört iskelet var, tek bir isim yok</Text><BeginOffset>855</BeginOffset><EndOffset>907</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geleneksel yöntemlerle size onların yaşını, cinsiyetini ve boyunu söyleyebilirim</Text><BeginOffset>909</BeginOffset><EndOffset>989</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>991</BeginOffset><EndOffset>996</EndOffset></Span></Conn>
    <Arg1><Span><Text>Geleneksel yöntemlerle size onların yaşını, cinsiyetini ve boyunu söyleyebilirim</Text><BeginOffset>909</BeginOffset><EndOffset>989</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu, bir insanı sadece ehliyetine bakarak tanımaya benzer</Text><BeginOffset>997</BeginOffset><EndOffset>1053</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>bakarak</Text><BeginOffset>1030</BeginOffset><EndOffset>1037</EndOffset></Span></Conn>
    <Arg1><Span><Text>tanımaya benzer</Text><BeginOffset>1038</BeginOffset><EndOffset>1053</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir insanı sadece ehliyetine bakarak</Text><BeginOffset>1001</BeginOffset><EndOffset>1037</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>İşte</Text><BeginOffset>1055</BeginOffset><EndOffset>1059</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat bu, bir insanı sadece ehliyetine bakarak tanımaya benzer</Text><BeginOffset>991</BeginOffset><EndOffset>1053</EndOffset></Span></Arg1>
    <Arg2><Span><Text>diş taşı burada devreye giriyor</Text><BeginOffset>1060</BeginOffset><EndOffset>1091</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İşte diş taşı burada devreye giriyor</Text><BeginOffset>1055</BeginOffset><EndOffset>1091</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Siz bu koltuklarda otururken dişlerinizin üzerinde ince bir bakteri tabakası büyüyor</Text><BeginOffset>1093</BeginOffset><EndOffset>1177</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>otururken</Text><BeginOffset>1112</BeginOffset><EndOffset>1121</EndOffset></Span></Conn>
    <Arg1><Span><Text>dişlerinizin üzerinde ince bir bakteri tabakası büyüyor</Text><BeginOffset>1122</BeginOffset><EndOffset>1177</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Siz bu koltuklarda otururken</Text><BeginOffset>1093</BeginOffset><EndOffset>1121</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Siz bu koltuklarda otururken dişlerinizin üzerinde ince bir bakteri tabakası büyüyor</Text><BeginOffset>1093</BeginOffset><EndOffset>1177</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tükürüğünüzdeki mineraller bu tabakayı birkaç günde bir taşa çeviriyor, sonra onun üzerinde yeni bir tabaka başlıyor</Text><BeginOffset>1179</BeginOffset><EndOffset>1295</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>1251</BeginOffset><EndOffset>1256</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tükürüğünüzdeki mineraller bu tabakayı birkaç günde bir taşa çeviriyor</Text><BeginOffset>1179</BeginOffset><EndOffset>1249</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onun üzerinde yeni bir tabaka başlıyor</Text><BeginOffset>1257</BeginOffset><EndOffset>1295</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1297</BeginOffset><EndOffset>1299</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tükürüğünüzdeki mineraller bu tabakayı birkaç günde bir taşa çeviriyor, sonra onun üzerinde yeni bir tabaka başlıyor</Text><BeginOffset>1179</BeginOffset><EndOffset>1295</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o sırada ağzınızda ne varsa içeride hapsoluyor: yemek kırıntıları, polenler, duman, toz</Text><BeginOffset>1300</BeginOffset><EndOffset>1387</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1389</BeginOffset><EndOffset>1393</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tükürüğünüzdeki mineraller bu tabakayı birkaç günde bir taşa çeviriyor, sonra onun üzerinde yeni bir tabaka başlıyor. Ve o sırada ağzınızda ne varsa içeride hapsoluyor: yemek kırıntıları, polenler, duman, toz</Text><BeginOffset>1179</BeginOffset><EndOffset>1387</EndOffset></Span></Arg1>
    <Arg2><Span><Text>vücudunuzun bir parçası, siz daha hayattayken fosilleşmektedir</Text><BeginOffset>1394</BeginOffset><EndOffset>1456</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>hayattayken</Text><BeginOffset>1428</BeginOffset><EndOffset>1439</EndOffset></Span></Conn>
    <Arg1><Span><Text>fosilleşmektedir</Text><BeginOffset>1440</BeginOffset><EndOffset>1456</EndOffset></Span></Arg1>
    <Arg2><Span><Text>siz daha hayattayken</Text><BeginOffset>1419</BeginOffset><EndOffset>1439</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yani vücudunuzun bir parçası, siz daha hayattayken fosilleşmektedir</Text><BeginOffset>1389</BeginOffset><EndOffset>1456</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Müzeler yüz yıl boyunca, kafatasları vitrinde güzel görünsün diye bu maddeyi temizleyip attılar</Text><BeginOffset>1458</BeginOffset><EndOffset>1553</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>1519</BeginOffset><EndOffset>1523</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu maddeyi temizleyip attılar</Text><BeginOffset>1524</BeginOffset><EndOffset>1553</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yüz yıl boyunca, kafatasları vitrinde güzel görünsün</Text><BeginOffset>1466</BeginOffset><EndOffset>1518</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>temizleyip</Text><BeginOffset>1535</BeginOffset><EndOffset>1545</EndOffset></Span></Conn>
    <Arg1><Span><Text>attılar</Text><BeginOffset>1546</BeginOffset><EndOffset>1553</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu maddeyi temizleyip</Text><BeginOffset>1524</BeginOffset><EndOffset>1545</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Müzeler yüz yıl boyunca, kafatasları vitrinde güzel görünsün diye bu maddeyi temizleyip attılar</Text><BeginOffset>1458</BeginOffset><EndOffset>1553</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu düşündüğümde hâlâ uykum kaçıyor</Text><BeginOffset>1555</BeginOffset><EndOffset>1591</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>düşündüğümde</Text><BeginOffset>1560</BeginOffset><EndOffset>1572</EndOffset></Span></Conn>
    <Arg1><Span><Text>hâlâ uykum kaçıyor</Text><BeginOffset>1573</BeginOffset><EndOffset>1591</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu düşündüğümde</Text><BeginOffset>1555</BeginOffset><EndOffset>1572</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunu düşündüğümde hâlâ uykum kaçıyor</Text><BeginOffset>1555</BeginOffset><EndOffset>1591</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size o mezarlıktan bir kişiyi tanıtayım</Text><BeginOffset>1593</BeginOffset><EndOffset>1632</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Size o mezarlıktan bir kişiyi tanıtayım</Text><BeginOffset>1593</BeginOffset><EndOffset>1632</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kayıtlarımızda adı Yetmiş Üç Numara</Text><BeginOffset>1634</BeginOffset><EndOffset>1669</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kayıtlarımızda adı Yetmiş Üç Numara</Text><BeginOffset>1634</BeginOffset><EndOffset>1669</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kırklı yaşlarında ölmüş, kısa boylu bir kadın ve mezarında hiçbir eşya yoktu</Text><BeginOffset>1671</BeginOffset><EndOffset>1747</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1717</BeginOffset><EndOffset>1719</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kırklı yaşlarında ölmüş, kısa boylu bir kadın</Text><BeginOffset>1671</BeginOffset><EndOffset>1716</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mezarında hiçbir eşya yoktu</Text><BeginOffset>1720</BeginOffset><EndOffset>1747</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kırklı yaşlarında ölmüş, kısa boylu bir kadın ve mezarında hiçbir eşya yoktu</Text><BeginOffset>1671</BeginOffset><EndOffset>1747</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onun dişinden susam tanesi büyüklüğünde bir parça alarak zayıf bir asitte erittik</Text><BeginOffset>1749</BeginOffset><EndOffset>1830</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>alarak</Text><BeginOffset>1799</BeginOffset><EndOffset>1805</EndOffset></Span></Conn>
    <Arg1><Span><Text>zayıf bir asitte erittik</Text><BeginOffset>1806</BeginOffset><EndOffset>1830</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onun dişinden susam tanesi büyüklüğünde bir parça alarak</Text><BeginOffset>1749</BeginOffset><EndOffset>1805</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Onun dişinden susam tanesi büyüklüğünde bir parça alarak zayıf bir asitte erittik</Text><BeginOffset>1749</BeginOffset><EndOffset>1830</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mikroskopta gördüğümüz şey buydu</Text><BeginOffset>1832</BeginOffset><EndOffset>1864</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Mikroskopta gördüğümüz şey buydu</Text><BeginOffset>1832</BeginOffset><EndOffset>1864</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu yuvarlak tanecikler arpa ve mercimek nişastasıdır; çatlamış olmaları, uzun süre kaynatıldıklarını gösteriyor</Text><BeginOffset>1866</BeginOffset><EndOffset>1977</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Şu yuvarlak tanecikler arpa ve mercimek nişastasıdır</Text><BeginOffset>1866</BeginOffset><EndOffset>1918</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çatlamış olmaları, uzun süre kaynatıldıklarını gösteriyor</Text><BeginOffset>1920</BeginOffset><EndOffset>1977</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Şu yuvarlak tanecikler arpa ve mercimek nişastasıdır; çatlamış olmaları, uzun süre kaynatıldıklarını gösteriyor</Text><BeginOffset>1866</BeginOffset><EndOffset>1977</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Siyah noktalar, bacası olmayan bir evde geçirilmiş kışların isidir</Text><BeginOffset>1979</BeginOffset><EndOffset>2045</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şu yuvarlak tanecikler arpa ve mercimek nişastasıdır; çatlamış olmaları, uzun süre kaynatıldıklarını gösteriyor. Siyah noktalar, bacası olmayan bir evde geçirilmiş kışların isidir</Text><BeginOffset>1866</BeginOffset><EndOffset>2045</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar köydeki herkeste var</Text><BeginOffset>2047</BeginOffset><EndOffset>2074</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>2076</BeginOffset><EndOffset>2081</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunlar köydeki herkeste var</Text><BeginOffset>2047</BeginOffset><EndOffset>2074</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şu uzun, bükülmüş iplikler sadece onda vardı</Text><BeginOffset>2082</BeginOffset><EndOffset>2126</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2127</BeginOffset><EndOffset>2129</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ancak şu uzun, bükülmüş iplikler sadece onda vardı</Text><BeginOffset>2076</BeginOffset><EndOffset>2126</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onlardan yüzlerce bulduk</Text><BeginOffset>2130</BeginOffset><EndOffset>2154</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ancak şu uzun, bükülmüş iplikler sadece onda vardı ve onlardan yüzlerce bulduk</Text><BeginOffset>2076</BeginOffset><EndOffset>2154</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kadının ağzında neden bu kadar çok lif olur</Text><BeginOffset>2156</BeginOffset><EndOffset>2203</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>2176</BeginOffset><EndOffset>2181</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer hiç iğneye iplik geçirdiyseniz, cevabı biliyorsunuz. O, ipliği dudaklarıyla ıslatıyor ve dişleriyle koparıyordu</Text><BeginOffset>2205</BeginOffset><EndOffset>2321</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kadının ağzında neden bu kadar çok lif olur</Text><BeginOffset>2156</BeginOffset><EndOffset>2203</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>geçirdiyseniz</Text><BeginOffset>2227</BeginOffset><EndOffset>2240</EndOffset></Span></Conn>
    <Arg1><Span><Text>cevabı biliyorsunuz</Text><BeginOffset>2242</BeginOffset><EndOffset>2261</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer hiç iğneye iplik geçirdiyseniz</Text><BeginOffset>2205</BeginOffset><EndOffset>2240</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>cevabı biliyorsunuz</Text><BeginOffset>2242</BeginOffset><EndOffset>2261</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O, ipliği dudaklarıyla ıslatıyor ve dişleriyle koparıyordu</Text><BeginOffset>2263</BeginOffset><EndOffset>2321</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2296</BeginOffset><EndOffset>2298</EndOffset></Span></Conn>
    <Arg1><Span><Text>O, ipliği dudaklarıyla ıslatıyor</Text><BeginOffset>2263</BeginOffset><EndOffset>2295</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dişleriyle koparıyordu</Text><BeginOffset>2299</BeginOffset><EndOffset>2321</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>2323</BeginOffset><EndOffset>2330</EndOffset></Span></Conn>
    <Arg1><Span><Text>O, ipliği dudaklarıyla ıslatıyor ve dişleriyle koparıyordu</Text><BeginOffset>2263</BeginOffset><EndOffset>2321</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunu o kadar çok yapmıştı ki ön dişinde küçük bir oluk açılmıştı</Text><BeginOffset>2332</BeginOffset><EndOffset>2396</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>o kadar</Text><BeginOffset>2337</BeginOffset><EndOffset>2344</EndOffset></Span><Span><Text>ki</Text><BeginOffset>2358</BeginOffset><EndOffset>2360</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aslında, bunu</Text><BeginOffset>2323</BeginOffset><EndOffset>2336</EndOffset></Span><Span><Text>çok yapmıştı</Text><BeginOffset>2345</BeginOffset><EndOffset>2357</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ön dişinde küçük bir oluk açılmıştı</Text><BeginOffset>2361</BeginOffset><EndOffset>2396</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Aslında, bunu o kadar çok yapmıştı ki ön dişinde küçük bir oluk açılmıştı</Text><BeginOffset>2323</BeginOffset><EndOffset>2396</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Asıl sürpriz, liflerin ipek olmasıydı</Text><BeginOffset>2398</BeginOffset><EndOffset>2435</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Asıl sürpriz, liflerin ipek olmasıydı</Text><BeginOffset>2398</BeginOffset><EndOffset>2435</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tarih kitaplarına göre o dönemde ipek sadece başkentteki saray atölyelerinde, erkek ustalar tarafından işlenmekteydi</Text><BeginOffset>2437</BeginOffset><EndOffset>2553</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Tarih kitaplarına göre o dönemde ipek sadece başkentteki saray atölyelerinde, erkek ustalar tarafından işlenmekteydi</Text><BeginOffset>2437</BeginOffset><EndOffset>2553</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu köy başkente dört yüz kilometre uzaklıktadır</Text><BeginOffset>2555</BeginOffset><EndOffset>2602</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu nedenle</Text><BeginOffset>2604</BeginOffset><EndOffset>2614</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tarih kitaplarına göre o dönemde ipek sadece başkentteki saray atölyelerinde, erkek ustalar tarafından işlenmekteydi. Bu köy başkente dört yüz kilometre uzaklıktadır</Text><BeginOffset>2437</BeginOffset><EndOffset>2602</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilk başta örneği kirlettiğimizi düşündük ve laboratuvardaki herkesin eşarplarını kontrol ettik</Text><BeginOffset>2615</BeginOffset><EndOffset>2709</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2656</BeginOffset><EndOffset>2658</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu nedenle ilk başta örneği kirlettiğimizi düşündük</Text><BeginOffset>2604</BeginOffset><EndOffset>2655</EndOffset></Span></Arg1>
    <Arg2><Span><Text>laboratuvardaki herkesin eşarplarını kontrol ettik</Text><BeginOffset>2659</BeginOffset><EndOffset>2709</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2711</BeginOffset><EndOffset>2714</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu nedenle ilk başta örneği kirlettiğimizi düşündük ve laboratuvardaki herkesin eşarplarını kontrol ettik</Text><BeginOffset>2604</BeginOffset><EndOffset>2709</EndOffset></Span></Arg1>
    <Arg2><Span><Text>diğer mezarlara baktığımız zaman aynı lifleri on bir kadında ve üç küçük kızda daha bulduk</Text><BeginOffset>2715</BeginOffset><EndOffset>2805</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>2742</BeginOffset><EndOffset>2747</EndOffset></Span></Conn>
    <Arg1><Span><Text>aynı lifleri on bir kadında ve üç küçük kızda daha bulduk</Text><BeginOffset>2748</BeginOffset><EndOffset>2805</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ama diğer mezarlara baktığımız</Text><BeginOffset>2711</BeginOffset><EndOffset>2741</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause+Belief: Result+Belief" type="ALTLEX">
    <Conn><Span><Text>anlamına geliyor</Text><BeginOffset>2914</BeginOffset><EndOffset>2930</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama diğer mezarlara baktığımız zaman aynı lifleri on bir kadında ve üç küçük kızda daha bulduk</Text><BeginOffset>2711</BeginOffset><EndOffset>2805</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, müzelerdeki o muhteşem kaftanların en azından bir kısmının, adını hiç duymadığımız bir köyde dikildiği anlamına geliyor</Text><BeginOffset>2807</BeginOffset><EndOffset>2930</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu, müzelerdeki o muhteşem kaftanların en azından bir kısmının, adını hiç duymadığımız bir köyde dikildiği anlamına geliyor</Text><BeginOffset>2807</BeginOffset><EndOffset>2930</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yetmiş Üç Numara bize bir şey daha anlattı</Text><BeginOffset>2932</BeginOffset><EndOffset>2974</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Yetmiş Üç Numara bize bir şey daha anlattı</Text><BeginOffset>2932</BeginOffset><EndOffset>2974</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En dıştaki, yani hayatının son aylarına ait olan tabakada hiç ipek yok</Text><BeginOffset>2976</BeginOffset><EndOffset>3046</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="ALTLEX">
    <Conn><Span><Text>Onun yerine</Text><BeginOffset>3048</BeginOffset><EndOffset>3059</EndOffset></Span></Conn>
    <Arg1><Span><Text>En dıştaki, yani hayatının son aylarına ait olan tabakada hiç ipek yok</Text><BeginOffset>2976</BeginOffset><EndOffset>3046</EndOffset></Span></Arg1>
    <Arg2><Span><Text>söğüt kabuğu ve haşhaş izleri var</Text><BeginOffset>3060</BeginOffset><EndOffset>3093</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Onun yerine söğüt kabuğu ve haşhaş izleri var</Text><BeginOffset>3048</BeginOffset><EndOffset>3093</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunların ikisi de ağrı kesicidir ve ikincisi o bölgede yetişmemektedir</Text><BeginOffset>3095</BeginOffset><EndOffset>3165</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3128</BeginOffset><EndOffset>3130</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunların ikisi de ağrı kesicidir</Text><BeginOffset>3095</BeginOffset><EndOffset>3127</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ikincisi o bölgede yetişmemektedir</Text><BeginOffset>3131</BeginOffset><EndOffset>3165</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>3167</BeginOffset><EndOffset>3173</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onun yerine söğüt kabuğu ve haşhaş izleri var. Bunların ikisi de ağrı kesicidir ve ikincisi o bölgede yetişmemektedir</Text><BeginOffset>3048</BeginOffset><EndOffset>3165</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yiyeceği çok ince ezilmişti, bir bebeğinki gibi</Text><BeginOffset>3174</BeginOffset><EndOffset>3221</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Result+Belief" type="ALTLEX">
    <Conn><Span><Text>Demek ki</Text><BeginOffset>3223</BeginOffset><EndOffset>3231</EndOffset></Span></Conn>
    <Arg1><Span><Text>En dıştaki, yani hayatının son aylarına ait olan tabakada hiç ipek yok. Onun yerine söğüt kabuğu ve haşhaş izleri var. Bunların ikisi de ağrı kesicidir ve ikincisi o bölgede yetişmemektedir. Ayrıca yiyeceği çok ince ezilmişti, bir bebeğinki gibi</Text><BeginOffset>2976</BeginOffset><EndOffset>3221</EndOffset></Span></Arg1>
    <Arg2><Span><Text>artık çalışamıyordu ve birisi onun için pahalı bir ilaç satın alıyor, onu kaşıkla besliyordu</Text><BeginOffset>3232</BeginOffset><EndOffset>3324</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3252</BeginOffset><EndOffset>3254</EndOffset></Span></Conn>
    <Arg1><Span><Text>Demek ki artık çalışamıyordu</Text><BeginOffset>3223</BeginOffset><EndOffset>3251</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birisi onun için pahalı bir ilaç satın alıyor, onu kaşıkla besliyordu</Text><BeginOffset>3255</BeginOffset><EndOffset>3324</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve birisi onun için pahalı bir ilaç satın alıyor, onu kaşıkla besliyordu</Text><BeginOffset>3252</BeginOffset><EndOffset>3324</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O kişinin kim olduğunu hiçbir zaman bilmeyeceğiz</Text><BeginOffset>3326</BeginOffset><EndOffset>3374</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>3376</BeginOffset><EndOffset>3381</EndOffset></Span></Conn>
    <Arg1><Span><Text>O kişinin kim olduğunu hiçbir zaman bilmeyeceğiz</Text><BeginOffset>3326</BeginOffset><EndOffset>3374</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gösterdiği şefkat dokuz yüz yıl sonra benim mikroskobumun altında duruyor</Text><BeginOffset>3382</BeginOffset><EndOffset>3455</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Fakat gösterdiği şefkat dokuz yüz yıl sonra benim mikroskobumun altında duruyor</Text><BeginOffset>3376</BeginOffset><EndOffset>3455</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu çalışmanın ağır bir sorumluluğu da var</Text><BeginOffset>3457</BeginOffset><EndOffset>3498</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu çalışmanın ağır bir sorumluluğu da var</Text><BeginOffset>3457</BeginOffset><EndOffset>3498</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Erittiğimiz her örnek sonsuza kadar yok olmaktadır</Text><BeginOffset>3500</BeginOffset><EndOffset>3550</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>3552</BeginOffset><EndOffset>3561</EndOffset></Span></Conn>
    <Arg1><Span><Text>Erittiğimiz her örnek sonsuza kadar yok olmaktadır</Text><BeginOffset>3500</BeginOffset><EndOffset>3550</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her dişteki taşın en az yarısını, bizden daha iyi aletlere sahip olacak torunlarımıza bırakıyoruz</Text><BeginOffset>3562</BeginOffset><EndOffset>3659</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden her dişteki taşın en az yarısını, bizden daha iyi aletlere sahip olacak torunlarımıza bırakıyoruz</Text><BeginOffset>3552</BeginOffset><EndOffset>3659</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dünyanın müzelerinin bodrumlarında, karton kutuların içinde yüz binlerce iskelet bekliyor</Text><BeginOffset>3661</BeginOffset><EndOffset>3750</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dünyanın müzelerinin bodrumlarında, karton kutuların içinde yüz binlerce iskelet bekliyor</Text><BeginOffset>3661</BeginOffset><EndOffset>3750</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onların sessiz olduğunu söylerdik, çünkü nasıl dinleyeceğimizi bilmiyorduk</Text><BeginOffset>3752</BeginOffset><EndOffset>3826</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>3787</BeginOffset><EndOffset>3792</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onların sessiz olduğunu söylerdik</Text><BeginOffset>3752</BeginOffset><EndOffset>3785</EndOffset></Span></Arg1>
    <Arg2><Span><Text>nasıl dinleyeceğimizi bilmiyorduk</Text><BeginOffset>3793</BeginOffset><EndOffset>3826</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Onların sessiz olduğunu söylerdik, çünkü nasıl dinleyeceğimizi bilmiyorduk</Text><BeginOffset>3752</BeginOffset><EndOffset>3826</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün bu zaman boyunca hikayeleri tam olması gereken yerde, ağızlarındaydı</Text><BeginOffset>3828</BeginOffset><EndOffset>3902</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bütün bu zaman boyunca hikayeleri tam olması gereken yerde, ağızlarındaydı</Text><BeginOffset>3828</BeginOffset><EndOffset>3902</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Lütfen diş ipi kullanmaya devam edin; dişçimle başımın derde girmesini istemem</Text><BeginOffset>3904</BeginOffset><EndOffset>3982</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Reason+SpeechAct" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Lütfen diş ipi kullanmaya devam edin</Text><BeginOffset>3904</BeginOffset><EndOffset>3940</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dişçimle başımın derde girmesini istemem</Text><BeginOffset>3942</BeginOffset><EndOffset>3982</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3984</BeginOffset><EndOffset>3987</EndOffset></Span></Conn>
    <Arg1><Span><Text>Lütfen diş ipi kullanmaya devam edin</Text><BeginOffset>3904</BeginOffset><EndOffset>3940</EndOffset></Span></Arg1>
    <Arg2><Span><Text>arada bir unutursanız, bunu geleceğin tarihçilerine bir bağış olarak düşünün</Text><BeginOffset>3988</BeginOffset><EndOffset>4064</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>unutursanız</Text><BeginOffset>3998</BeginOffset><EndOffset>4009</EndOffset></Span></Conn>
    <Arg1><Span><Text>bunu geleceğin tarihçilerine bir bağış olarak düşünün</Text><BeginOffset>4011</BeginOffset><EndOffset>4064</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ama arada bir unutursanız</Text><BeginOffset>3984</BeginOffset><EndOffset>4009</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama arada bir unutursanız, bunu geleceğin tarihçilerine bir bağış olarak düşünün</Text><BeginOffset>3984</BeginOffset><EndOffset>4064</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkürler</Text><BeginOffset>4066</BeginOffset><EndOffset>4077</EndOffset></Span></Arg2>
  </Relation>
</Document>
