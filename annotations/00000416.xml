<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Avukatın verdiği formda iki sütun var</Text><BeginOffset>13</BeginOffset><EndOffset>50</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evdeki her şeyi birinden birine yazmamız ve cuma gününe kadar imzalamamız gerekiyor</Text><BeginOffset>52</BeginOffset><EndOffset>135</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>93</BeginOffset><EndOffset>95</EndOffset></Span></Conn>
    <Arg1><Span><Text>Evdeki her şeyi birinden birine yazmamız</Text><BeginOffset>52</BeginOffset><EndOffset>92</EndOffset></Span></Arg1>
    <Arg2><Span><Text>cuma gününe kadar imzalamamız gerekiyor</Text><BeginOffset>96</BeginOffset><EndOffset>135</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Evdeki her şeyi birinden birine yazmamız ve cuma gününe kadar imzalamamız gerekiyor</Text><BeginOffset>52</BeginOffset><EndOffset>135</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Anlaşmalı boşanmanın en kolay kısmı buymuş, öyle dedi kadın</Text><BeginOffset>137</BeginOffset><EndOffset>196</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Anlaşmalı boşanmanın en kolay kısmı buymuş, öyle dedi kadın</Text><BeginOffset>137</BeginOffset><EndOffset>196</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çocuğumuz yok, ev kira, arabayı da geçen yıl satmıştık</Text><BeginOffset>198</BeginOffset><EndOffset>252</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Çocuğumuz yok</Text><BeginOffset>198</BeginOffset><EndOffset>211</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ev kira</Text><BeginOffset>213</BeginOffset><EndOffset>220</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>230</BeginOffset><EndOffset>232</EndOffset></Span></Conn>
    <Arg1><Span><Text>ev kira</Text><BeginOffset>213</BeginOffset><EndOffset>220</EndOffset></Span></Arg1>
    <Arg2><Span><Text>arabayı</Text><BeginOffset>222</BeginOffset><EndOffset>229</EndOffset></Span><Span><Text>geçen yıl satmıştık</Text><BeginOffset>233</BeginOffset><EndOffset>252</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>254</BeginOffset><EndOffset>258</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çocuğumuz yok, ev kira, arabayı da geçen yıl satmıştık</Text><BeginOffset>198</BeginOffset><EndOffset>252</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on bir yıldan geriye, paylaşılacak yüz on metrekarelik eşyadan başka bir şey kalmıyor</Text><BeginOffset>259</BeginOffset><EndOffset>344</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yani on bir yıldan geriye, paylaşılacak yüz on metrekarelik eşyadan başka bir şey kalmıyor</Text><BeginOffset>254</BeginOffset><EndOffset>344</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pazar sabahı Selim elinde iki poğaça ve bir tomar renkli etiketle geliyor</Text><BeginOffset>346</BeginOffset><EndOffset>419</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Pazar sabahı Selim elinde iki poğaça ve bir tomar renkli etiketle geliyor</Text><BeginOffset>346</BeginOffset><EndOffset>419</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Anahtarı hâlâ cebinde olduğu halde zili çalıyor</Text><BeginOffset>421</BeginOffset><EndOffset>468</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>halde</Text><BeginOffset>450</BeginOffset><EndOffset>455</EndOffset></Span></Conn>
    <Arg1><Span><Text>zili çalıyor</Text><BeginOffset>456</BeginOffset><EndOffset>468</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Anahtarı hâlâ cebinde olduğu</Text><BeginOffset>421</BeginOffset><EndOffset>449</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Anahtarı hâlâ cebinde olduğu halde zili çalıyor</Text><BeginOffset>421</BeginOffset><EndOffset>468</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Salondan başlıyoruz</Text><BeginOffset>470</BeginOffset><EndOffset>489</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Salondan başlıyoruz</Text><BeginOffset>470</BeginOffset><EndOffset>489</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Maviler onun, sarılar benim</Text><BeginOffset>491</BeginOffset><EndOffset>518</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Maviler onun</Text><BeginOffset>491</BeginOffset><EndOffset>503</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sarılar benim</Text><BeginOffset>505</BeginOffset><EndOffset>518</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Maviler onun, sarılar benim</Text><BeginOffset>491</BeginOffset><EndOffset>518</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk bir saat, iki devletin sınır komisyonu gibi ciddi ve nazik çalışıyoruz</Text><BeginOffset>520</BeginOffset><EndOffset>594</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>İlk bir saat, iki devletin sınır komisyonu gibi ciddi ve nazik çalışıyoruz</Text><BeginOffset>520</BeginOffset><EndOffset>594</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kanepeyi ben alıyorum, çünkü onun Yeldeğirmeni'nde tuttuğu dairenin merdiveninden çıkması mümkün değil</Text><BeginOffset>596</BeginOffset><EndOffset>698</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>619</BeginOffset><EndOffset>624</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kanepeyi ben alıyorum</Text><BeginOffset>596</BeginOffset><EndOffset>617</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onun Yeldeğirmeni'nde tuttuğu dairenin merdiveninden çıkması mümkün değil</Text><BeginOffset>625</BeginOffset><EndOffset>698</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>711</BeginOffset><EndOffset>714</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kanepeyi ben alıyorum</Text><BeginOffset>596</BeginOffset><EndOffset>617</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Televizyon</Text><BeginOffset>700</BeginOffset><EndOffset>710</EndOffset></Span><Span><Text>tartışmasız ona gidiyor</Text><BeginOffset>715</BeginOffset><EndOffset>738</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Televizyon ise tartışmasız ona gidiyor</Text><BeginOffset>700</BeginOffset><EndOffset>738</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annesinin düğünde getirdiği, üstünde geyikler su içen duvar halısını ikimiz de büyük bir cömertlikle birbirimize bırakmak istiyoruz</Text><BeginOffset>740</BeginOffset><EndOffset>871</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonunda</Text><BeginOffset>873</BeginOffset><EndOffset>880</EndOffset></Span></Conn>
    <Arg1><Span><Text>Annesinin düğünde getirdiği, üstünde geyikler su içen duvar halısını ikimiz de büyük bir cömertlikle birbirimize bırakmak istiyoruz</Text><BeginOffset>740</BeginOffset><EndOffset>871</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kapıcıya vermeye karar veriyoruz</Text><BeginOffset>881</BeginOffset><EndOffset>913</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="IMPLICIT" inserted="bu arada">
    <Conn/>
    <Arg1><Span><Text>İlk bir saat, iki devletin sınır komisyonu gibi ciddi ve nazik çalışıyoruz. Kanepeyi ben alıyorum, çünkü onun Yeldeğirmeni'nde tuttuğu dairenin merdiveninden çıkması mümkün değil. Televizyon ise tartışmasız ona gidiyor. Annesinin düğünde getirdiği, üstünde geyikler su içen duvar halısını ikimiz de büyük bir cömertlikle birbirimize bırakmak istiyoruz. Sonunda kapıcıya vermeye karar veriyoruz</Text><BeginOffset>520</BeginOffset><EndOffset>913</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiç sesimiz yükselmiyor</Text><BeginOffset>915</BeginOffset><EndOffset>938</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Zaten</Text><BeginOffset>940</BeginOffset><EndOffset>945</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hiç sesimiz yükselmiyor</Text><BeginOffset>915</BeginOffset><EndOffset>938</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz kavga etmeyi hiçbir zaman beceremedik</Text><BeginOffset>946</BeginOffset><EndOffset>987</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Zaten biz kavga etmeyi hiçbir zaman beceremedik</Text><BeginOffset>940</BeginOffset><EndOffset>987</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Edebilseydik belki bugün bu etiketlere gerek kalmazdı</Text><BeginOffset>989</BeginOffset><EndOffset>1042</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>Edebilseydik</Text><BeginOffset>989</BeginOffset><EndOffset>1001</EndOffset></Span></Conn>
    <Arg1><Span><Text>belki bugün bu etiketlere gerek kalmazdı</Text><BeginOffset>1002</BeginOffset><EndOffset>1042</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Edebilseydik</Text><BeginOffset>989</BeginOffset><EndOffset>1001</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Edebilseydik belki bugün bu etiketlere gerek kalmazdı</Text><BeginOffset>989</BeginOffset><EndOffset>1042</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kitaplıkta işler yavaşlıyor</Text><BeginOffset>1044</BeginOffset><EndOffset>1071</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Kitaplıkta işler yavaşlıyor</Text><BeginOffset>1044</BeginOffset><EndOffset>1071</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öğrenciyken aynı yazarları okuduğumuzdan birçok romandan ikişer tane var. Bunları ayırmak kolay olmalı, ama hangisinin kimin olduğunu anlamak için içlerini açmak gerekiyor</Text><BeginOffset>1073</BeginOffset><EndOffset>1244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>Öğrenciyken</Text><BeginOffset>1073</BeginOffset><EndOffset>1084</EndOffset></Span></Conn>
    <Arg1><Span><Text>aynı yazarları okuduğumuzdan</Text><BeginOffset>1085</BeginOffset><EndOffset>1113</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öğrenciyken</Text><BeginOffset>1073</BeginOffset><EndOffset>1084</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>okuduğumuzdan</Text><BeginOffset>1100</BeginOffset><EndOffset>1113</EndOffset></Span></Conn>
    <Arg1><Span><Text>birçok romandan ikişer tane var</Text><BeginOffset>1114</BeginOffset><EndOffset>1145</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öğrenciyken aynı yazarları okuduğumuzdan</Text><BeginOffset>1073</BeginOffset><EndOffset>1113</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>birçok romandan ikişer tane var</Text><BeginOffset>1114</BeginOffset><EndOffset>1145</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunları ayırmak kolay olmalı, ama hangisinin kimin olduğunu anlamak için içlerini açmak gerekiyor</Text><BeginOffset>1147</BeginOffset><EndOffset>1244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1177</BeginOffset><EndOffset>1180</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunları ayırmak kolay olmalı</Text><BeginOffset>1147</BeginOffset><EndOffset>1175</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hangisinin kimin olduğunu anlamak için içlerini açmak gerekiyor</Text><BeginOffset>1181</BeginOffset><EndOffset>1244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1215</BeginOffset><EndOffset>1219</EndOffset></Span></Conn>
    <Arg1><Span><Text>içlerini açmak gerekiyor</Text><BeginOffset>1220</BeginOffset><EndOffset>1244</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ama hangisinin kimin olduğunu anlamak</Text><BeginOffset>1177</BeginOffset><EndOffset>1214</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>Açınca da</Text><BeginOffset>1246</BeginOffset><EndOffset>1255</EndOffset></Span></Conn>
    <Arg1><Span><Text>vapur biletleri, kurumuş yapraklar, altı kurşunkalemle çizilmiş, şimdi ikimizi de utandıran cümleler dökülüyor ortaya</Text><BeginOffset>1256</BeginOffset><EndOffset>1373</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Açınca</Text><BeginOffset>1246</BeginOffset><EndOffset>1252</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>ama hangisinin kimin olduğunu anlamak için içlerini açmak gerekiyor</Text><BeginOffset>1177</BeginOffset><EndOffset>1244</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Açınca da vapur biletleri, kurumuş yapraklar, altı kurşunkalemle çizilmiş, şimdi ikimizi de utandıran cümleler dökülüyor ortaya</Text><BeginOffset>1246</BeginOffset><EndOffset>1373</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="derken">
    <Conn/>
    <Arg1><Span><Text>Açınca da vapur biletleri, kurumuş yapraklar, altı kurşunkalemle çizilmiş, şimdi ikimizi de utandıran cümleler dökülüyor ortaya</Text><BeginOffset>1246</BeginOffset><EndOffset>1373</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Selim bir sayfada uzun süre oyalanıyor</Text><BeginOffset>1375</BeginOffset><EndOffset>1413</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Selim bir sayfada uzun süre oyalanıyor</Text><BeginOffset>1375</BeginOffset><EndOffset>1413</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne okuduğunu sormuyorum</Text><BeginOffset>1415</BeginOffset><EndOffset>1438</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Substitution: Arg2-as-subst" type="ALTLEX">
    <Conn><Span><Text>Onun yerine</Text><BeginOffset>1440</BeginOffset><EndOffset>1451</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ne okuduğunu sormuyorum</Text><BeginOffset>1415</BeginOffset><EndOffset>1438</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mutfağa gidip çay koyuyorum</Text><BeginOffset>1452</BeginOffset><EndOffset>1479</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gidip</Text><BeginOffset>1460</BeginOffset><EndOffset>1465</EndOffset></Span></Conn>
    <Arg1><Span><Text>çay koyuyorum</Text><BeginOffset>1466</BeginOffset><EndOffset>1479</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onun yerine mutfağa gidip</Text><BeginOffset>1440</BeginOffset><EndOffset>1465</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Onun yerine mutfağa gidip çay koyuyorum</Text><BeginOffset>1440</BeginOffset><EndOffset>1479</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arkadaşlarım sebebini merak ediyor</Text><BeginOffset>1481</BeginOffset><EndOffset>1515</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Arkadaşlarım sebebini merak ediyor</Text><BeginOffset>1481</BeginOffset><EndOffset>1515</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ortada bir başkası, bir kumar borcu veya hiç değilse fırlatılmış bir tabak olsa rahat edecekler</Text><BeginOffset>1517</BeginOffset><EndOffset>1612</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olsa</Text><BeginOffset>1592</BeginOffset><EndOffset>1596</EndOffset></Span></Conn>
    <Arg1><Span><Text>rahat edecekler</Text><BeginOffset>1597</BeginOffset><EndOffset>1612</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ortada bir başkası, bir kumar borcu veya hiç değilse fırlatılmış bir tabak olsa</Text><BeginOffset>1517</BeginOffset><EndOffset>1596</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ortada bir başkası, bir kumar borcu veya hiç değilse fırlatılmış bir tabak olsa rahat edecekler</Text><BeginOffset>1517</BeginOffset><EndOffset>1612</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlara anlatabileceğim bir olay yok ki</Text><BeginOffset>1614</BeginOffset><EndOffset>1652</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Exception: Arg2-as-excpt" type="IMPLICIT" inserted="yalnızca">
    <Conn/>
    <Arg1><Span><Text>Onlara anlatabileceğim bir olay yok ki</Text><BeginOffset>1614</BeginOffset><EndOffset>1652</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen kış bir akşam işten döndüm, yemek yaptım, yedim ve yattım</Text><BeginOffset>1654</BeginOffset><EndOffset>1717</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Geçen kış bir akşam işten döndüm</Text><BeginOffset>1654</BeginOffset><EndOffset>1686</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yemek yaptım</Text><BeginOffset>1688</BeginOffset><EndOffset>1700</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>yemek yaptım</Text><BeginOffset>1688</BeginOffset><EndOffset>1700</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yedim</Text><BeginOffset>1702</BeginOffset><EndOffset>1707</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1708</BeginOffset><EndOffset>1710</EndOffset></Span></Conn>
    <Arg1><Span><Text>yedim</Text><BeginOffset>1702</BeginOffset><EndOffset>1707</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yattım</Text><BeginOffset>1711</BeginOffset><EndOffset>1717</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Geçen kış bir akşam işten döndüm, yemek yaptım, yedim ve yattım</Text><BeginOffset>1654</BeginOffset><EndOffset>1717</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Selim'in iki gündür Ankara'da olduğunu ancak ertesi sabah, mesajını görünce hatırladım</Text><BeginOffset>1719</BeginOffset><EndOffset>1805</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>görünce</Text><BeginOffset>1787</BeginOffset><EndOffset>1794</EndOffset></Span></Conn>
    <Arg1><Span><Text>hatırladım</Text><BeginOffset>1795</BeginOffset><EndOffset>1805</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Selim'in iki gündür Ankara'da olduğunu ancak ertesi sabah, mesajını görünce</Text><BeginOffset>1719</BeginOffset><EndOffset>1794</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Selim'in iki gündür Ankara'da olduğunu ancak ertesi sabah, mesajını görünce hatırladım</Text><BeginOffset>1719</BeginOffset><EndOffset>1805</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu ona itiraf ettiğimde kırılmadı</Text><BeginOffset>1807</BeginOffset><EndOffset>1842</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ettiğimde</Text><BeginOffset>1823</BeginOffset><EndOffset>1832</EndOffset></Span></Conn>
    <Arg1><Span><Text>kırılmadı</Text><BeginOffset>1833</BeginOffset><EndOffset>1842</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu ona itiraf ettiğimde</Text><BeginOffset>1807</BeginOffset><EndOffset>1832</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>Aksine</Text><BeginOffset>1844</BeginOffset><EndOffset>1850</EndOffset></Span></Conn>
    <Arg1><Span><Text>kırılmadı</Text><BeginOffset>1833</BeginOffset><EndOffset>1842</EndOffset></Span></Arg1>
    <Arg2><Span><Text>rahatlamış göründü</Text><BeginOffset>1852</BeginOffset><EndOffset>1870</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Meğer</Text><BeginOffset>1872</BeginOffset><EndOffset>1877</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aksine, rahatlamış göründü</Text><BeginOffset>1844</BeginOffset><EndOffset>1870</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o da otelde yıllardır ilk kez deliksiz uyumuş</Text><BeginOffset>1878</BeginOffset><EndOffset>1923</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+SpeechAct: Result+SpeechAct; Expansion: Level-of-detail: Arg1-as-detail" type="ALTLEX">
    <Conn><Span><Text>İşte</Text><BeginOffset>1925</BeginOffset><EndOffset>1929</EndOffset></Span></Conn>
    <Arg1><Span><Text>Geçen kış bir akşam işten döndüm, yemek yaptım, yedim ve yattım. Selim'in iki gündür Ankara'da olduğunu ancak ertesi sabah, mesajını görünce hatırladım. Bunu ona itiraf ettiğimde kırılmadı. Aksine, rahatlamış göründü. Meğer o da otelde yıllardır ilk kez deliksiz uyumuş</Text><BeginOffset>1654</BeginOffset><EndOffset>1923</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün hikâye bu</Text><BeginOffset>1930</BeginOffset><EndOffset>1945</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İşte bütün hikâye bu</Text><BeginOffset>1925</BeginOffset><EndOffset>1945</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çaydanlığı ne yapacağız? diye sesleniyor kapıdan</Text><BeginOffset>1949</BeginOffset><EndOffset>1997</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çaydanlığı ne yapacağız? diye sesleniyor kapıdan</Text><BeginOffset>1949</BeginOffset><EndOffset>1997</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altı senin olsun, üstü benim</Text><BeginOffset>2001</BeginOffset><EndOffset>2029</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Altı senin olsun</Text><BeginOffset>2001</BeginOffset><EndOffset>2017</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üstü benim</Text><BeginOffset>2019</BeginOffset><EndOffset>2029</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Altı senin olsun, üstü benim</Text><BeginOffset>2001</BeginOffset><EndOffset>2029</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gülüyoruz</Text><BeginOffset>2031</BeginOffset><EndOffset>2040</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Gülüyoruz</Text><BeginOffset>2031</BeginOffset><EndOffset>2040</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gülerken sol gözünün kısıldığını unutmuşum</Text><BeginOffset>2042</BeginOffset><EndOffset>2084</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>Gülerken</Text><BeginOffset>2042</BeginOffset><EndOffset>2050</EndOffset></Span></Conn>
    <Arg1><Span><Text>sol gözünün kısıldığını unutmuşum</Text><BeginOffset>2051</BeginOffset><EndOffset>2084</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gülerken</Text><BeginOffset>2042</BeginOffset><EndOffset>2050</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Gülerken sol gözünün kısıldığını unutmuşum</Text><BeginOffset>2042</BeginOffset><EndOffset>2084</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Poğaçaları ayakta, tezgâha yaslanarak yiyoruz, zira sandalyelerin hepsi etiketlenmiş ve nedense artık başkasının malı gibi duruyor</Text><BeginOffset>2086</BeginOffset><EndOffset>2216</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>yaslanarak</Text><BeginOffset>2113</BeginOffset><EndOffset>2123</EndOffset></Span></Conn>
    <Arg1><Span><Text>yiyoruz</Text><BeginOffset>2124</BeginOffset><EndOffset>2131</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Poğaçaları ayakta, tezgâha yaslanarak</Text><BeginOffset>2086</BeginOffset><EndOffset>2123</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>zira</Text><BeginOffset>2133</BeginOffset><EndOffset>2137</EndOffset></Span></Conn>
    <Arg1><Span><Text>Poğaçaları ayakta, tezgâha yaslanarak yiyoruz</Text><BeginOffset>2086</BeginOffset><EndOffset>2131</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sandalyelerin hepsi etiketlenmiş ve nedense artık başkasının malı gibi duruyor</Text><BeginOffset>2138</BeginOffset><EndOffset>2216</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2171</BeginOffset><EndOffset>2173</EndOffset></Span></Conn>
    <Arg1><Span><Text>zira sandalyelerin hepsi etiketlenmiş</Text><BeginOffset>2133</BeginOffset><EndOffset>2170</EndOffset></Span></Arg1>
    <Arg2><Span><Text>nedense artık başkasının malı gibi duruyor</Text><BeginOffset>2174</BeginOffset><EndOffset>2216</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Poğaçaları ayakta, tezgâha yaslanarak yiyoruz</Text><BeginOffset>2086</BeginOffset><EndOffset>2131</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zeytinli olanı yine bana almış</Text><BeginOffset>2218</BeginOffset><EndOffset>2248</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Zeytinli olanı yine bana almış</Text><BeginOffset>2218</BeginOffset><EndOffset>2248</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On bir yıldır zeytin sevmediğimi söylemeye fırsat bulamadım, bu saatten sonra da söyleyecek değilim</Text><BeginOffset>2250</BeginOffset><EndOffset>2349</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2328</BeginOffset><EndOffset>2330</EndOffset></Span></Conn>
    <Arg1><Span><Text>On bir yıldır zeytin sevmediğimi söylemeye fırsat bulamadım</Text><BeginOffset>2250</BeginOffset><EndOffset>2309</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu saatten sonra</Text><BeginOffset>2311</BeginOffset><EndOffset>2327</EndOffset></Span><Span><Text>söyleyecek değilim</Text><BeginOffset>2331</BeginOffset><EndOffset>2349</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>On bir yıldır zeytin sevmediğimi söylemeye fırsat bulamadım, bu saatten sonra da söyleyecek değilim</Text><BeginOffset>2250</BeginOffset><EndOffset>2349</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öğleden sonra sıra, yıllardır kapısını tam açamadığımız küçük odaya geliyor</Text><BeginOffset>2351</BeginOffset><EndOffset>2426</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Öğleden sonra sıra, yıllardır kapısını tam açamadığımız küçük odaya geliyor</Text><BeginOffset>2351</BeginOffset><EndOffset>2426</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Burası, olmaya niyetlendiğimiz insanların deposu gibi bir yer</Text><BeginOffset>2428</BeginOffset><EndOffset>2489</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Burası, olmaya niyetlendiğimiz insanların deposu gibi bir yer</Text><BeginOffset>2428</BeginOffset><EndOffset>2489</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kere kurulmuş bir kamp çadırı, üçüncü derste bırakılmış bir İtalyanca seti, kutusundan çıkmamış bir ekmek makinesi üst üste duruyor</Text><BeginOffset>2491</BeginOffset><EndOffset>2626</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir kere kurulmuş bir kamp çadırı, üçüncü derste bırakılmış bir İtalyanca seti, kutusundan çıkmamış bir ekmek makinesi üst üste duruyor</Text><BeginOffset>2491</BeginOffset><EndOffset>2626</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En dipte, ablamın belki lazım olur umuduyla bıraktığı beşik var</Text><BeginOffset>2628</BeginOffset><EndOffset>2691</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>En dipte, ablamın belki lazım olur umuduyla bıraktığı beşik var</Text><BeginOffset>2628</BeginOffset><EndOffset>2691</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu ikimiz de görmüyoruz</Text><BeginOffset>2693</BeginOffset><EndOffset>2717</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Onu ikimiz de görmüyoruz</Text><BeginOffset>2693</BeginOffset><EndOffset>2717</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Akşama doğru liste yüz seksen dört maddeye ulaşıyor</Text><BeginOffset>2719</BeginOffset><EndOffset>2770</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Akşama doğru liste yüz seksen dört maddeye ulaşıyor</Text><BeginOffset>2719</BeginOffset><EndOffset>2770</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geriye bir tek balkondaki limon ağacı kalıyor</Text><BeginOffset>2772</BeginOffset><EndOffset>2817</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Geriye bir tek balkondaki limon ağacı kalıyor</Text><BeginOffset>2772</BeginOffset><EndOffset>2817</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evliliğimizin ilk haftasında, bir balıkçı lokantasından peçeteye sarıp getirdiğimiz çekirdekten çıktı bu ağaç</Text><BeginOffset>2819</BeginOffset><EndOffset>2928</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>sarıp</Text><BeginOffset>2884</BeginOffset><EndOffset>2889</EndOffset></Span></Conn>
    <Arg1><Span><Text>getirdiğimiz çekirdekten çıktı bu ağaç</Text><BeginOffset>2890</BeginOffset><EndOffset>2928</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evliliğimizin ilk haftasında, bir balıkçı lokantasından peçeteye sarıp</Text><BeginOffset>2819</BeginOffset><EndOffset>2889</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Evliliğimizin ilk haftasında, bir balıkçı lokantasından peçeteye sarıp getirdiğimiz çekirdekten çıktı bu ağaç</Text><BeginOffset>2819</BeginOffset><EndOffset>2928</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Boyu benimkini geçmesine rağmen bugüne dek tek bir çiçek açmadı</Text><BeginOffset>2930</BeginOffset><EndOffset>2993</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>rağmen</Text><BeginOffset>2955</BeginOffset><EndOffset>2961</EndOffset></Span></Conn>
    <Arg1><Span><Text>bugüne dek tek bir çiçek açmadı</Text><BeginOffset>2962</BeginOffset><EndOffset>2993</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Boyu benimkini geçmesine</Text><BeginOffset>2930</BeginOffset><EndOffset>2954</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>bugüne dek tek bir çiçek açmadı</Text><BeginOffset>2962</BeginOffset><EndOffset>2993</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aşılanması gerekiyormuş</Text><BeginOffset>2995</BeginOffset><EndOffset>3018</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Aşılanması gerekiyormuş</Text><BeginOffset>2995</BeginOffset><EndOffset>3018</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her bahar birini çağırmaya niyetlendik ve her bahar unuttuk</Text><BeginOffset>3020</BeginOffset><EndOffset>3079</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3059</BeginOffset><EndOffset>3061</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her bahar birini çağırmaya niyetlendik</Text><BeginOffset>3020</BeginOffset><EndOffset>3058</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her bahar unuttuk</Text><BeginOffset>3062</BeginOffset><EndOffset>3079</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Her bahar birini çağırmaya niyetlendik ve her bahar unuttuk</Text><BeginOffset>3020</BeginOffset><EndOffset>3079</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Selim saksıyı şöyle bir yokluyor, fakat yerinden oynatamıyor</Text><BeginOffset>3081</BeginOffset><EndOffset>3141</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>3115</BeginOffset><EndOffset>3120</EndOffset></Span></Conn>
    <Arg1><Span><Text>Selim saksıyı şöyle bir yokluyor</Text><BeginOffset>3081</BeginOffset><EndOffset>3113</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yerinden oynatamıyor</Text><BeginOffset>3121</BeginOffset><EndOffset>3141</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>fakat yerinden oynatamıyor</Text><BeginOffset>3115</BeginOffset><EndOffset>3141</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kökler alttaki delikten çıkmış, balkonun su giderine doğru yürümüş</Text><BeginOffset>3143</BeginOffset><EndOffset>3209</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kökler alttaki delikten çıkmış</Text><BeginOffset>3143</BeginOffset><EndOffset>3173</EndOffset></Span></Arg1>
    <Arg2><Span><Text>balkonun su giderine doğru yürümüş</Text><BeginOffset>3175</BeginOffset><EndOffset>3209</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Kökler alttaki delikten çıkmış, balkonun su giderine doğru yürümüş</Text><BeginOffset>3143</BeginOffset><EndOffset>3209</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çekersek ya saksı kırılacak ya da ağaç ölecek</Text><BeginOffset>3211</BeginOffset><EndOffset>3256</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>Çekersek</Text><BeginOffset>3211</BeginOffset><EndOffset>3219</EndOffset></Span></Conn>
    <Arg1><Span><Text>ya saksı kırılacak ya da ağaç ölecek</Text><BeginOffset>3220</BeginOffset><EndOffset>3256</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çekersek</Text><BeginOffset>3211</BeginOffset><EndOffset>3219</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya</Text><BeginOffset>3220</BeginOffset><EndOffset>3222</EndOffset></Span><Span><Text>ya da</Text><BeginOffset>3239</BeginOffset><EndOffset>3244</EndOffset></Span></Conn>
    <Arg1><Span><Text>saksı kırılacak</Text><BeginOffset>3223</BeginOffset><EndOffset>3238</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ağaç ölecek</Text><BeginOffset>3245</BeginOffset><EndOffset>3256</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="o yüzden">
    <Conn/>
    <Arg1><Span><Text>Çekersek ya saksı kırılacak ya da ağaç ölecek</Text><BeginOffset>3211</BeginOffset><EndOffset>3256</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kalsın, diyor</Text><BeginOffset>3260</BeginOffset><EndOffset>3273</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+SpeechAct: Reason+SpeechAct" type="IMPLICIT" inserted="nasılsa">
    <Conn/>
    <Arg1><Span><Text>Kalsın, diyor</Text><BeginOffset>3260</BeginOffset><EndOffset>3273</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeni kiracılar sular</Text><BeginOffset>3275</BeginOffset><EndOffset>3295</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Yeni kiracılar sular</Text><BeginOffset>3275</BeginOffset><EndOffset>3295</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sulamazlarsa</Text><BeginOffset>3299</BeginOffset><EndOffset>3311</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>aslında</Text><BeginOffset>3336</BeginOffset><EndOffset>3343</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sulamazlarsa</Text><BeginOffset>3299</BeginOffset><EndOffset>3311</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz de pek sulamadık</Text><BeginOffset>3315</BeginOffset><EndOffset>3335</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Gene de</Text><BeginOffset>3345</BeginOffset><EndOffset>3352</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz de pek sulamadık aslında</Text><BeginOffset>3315</BeginOffset><EndOffset>3343</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yaşadı</Text><BeginOffset>3353</BeginOffset><EndOffset>3359</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Gene de yaşadı</Text><BeginOffset>3345</BeginOffset><EndOffset>3359</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Formda böyle bir durum için ayrılmış bir yer yok</Text><BeginOffset>3361</BeginOffset><EndOffset>3409</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Formda böyle bir durum için ayrılmış bir yer yok</Text><BeginOffset>3361</BeginOffset><EndOffset>3409</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüz seksen beşinci satıra "limon" yazıp iki sütunu da boş bırakıyorum</Text><BeginOffset>3411</BeginOffset><EndOffset>3480</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>yazıp</Text><BeginOffset>3445</BeginOffset><EndOffset>3450</EndOffset></Span></Conn>
    <Arg1><Span><Text>iki sütunu da boş bırakıyorum</Text><BeginOffset>3451</BeginOffset><EndOffset>3480</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüz seksen beşinci satıra "limon" yazıp</Text><BeginOffset>3411</BeginOffset><EndOffset>3450</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yüz seksen beşinci satıra "limon" yazıp iki sütunu da boş bırakıyorum</Text><BeginOffset>3411</BeginOffset><EndOffset>3480</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Selim paltosunu giydikten sonra anahtarı halkasından çıkarmak için epey uğraşıyor</Text><BeginOffset>3482</BeginOffset><EndOffset>3563</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>3508</BeginOffset><EndOffset>3513</EndOffset></Span></Conn>
    <Arg1><Span><Text>anahtarı halkasından çıkarmak için epey uğraşıyor</Text><BeginOffset>3514</BeginOffset><EndOffset>3563</EndOffset></Span></Arg1>
    <Arg2><Span><Text>paltosunu giydikten</Text><BeginOffset>3488</BeginOffset><EndOffset>3507</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3544</BeginOffset><EndOffset>3548</EndOffset></Span></Conn>
    <Arg1><Span><Text>epey uğraşıyor</Text><BeginOffset>3549</BeginOffset><EndOffset>3563</EndOffset></Span></Arg1>
    <Arg2><Span><Text>anahtarı halkasından çıkarmak</Text><BeginOffset>3514</BeginOffset><EndOffset>3543</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>anahtarı halkasından çıkarmak için epey uğraşıyor</Text><BeginOffset>3514</BeginOffset><EndOffset>3563</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tırnakları hep kısadır</Text><BeginOffset>3565</BeginOffset><EndOffset>3587</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>anahtarı halkasından çıkarmak için epey uğraşıyor. Tırnakları hep kısadır</Text><BeginOffset>3514</BeginOffset><EndOffset>3587</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elinden alıyorum ve ben çıkarıyorum</Text><BeginOffset>3589</BeginOffset><EndOffset>3624</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3606</BeginOffset><EndOffset>3608</EndOffset></Span></Conn>
    <Arg1><Span><Text>Elinden alıyorum</Text><BeginOffset>3589</BeginOffset><EndOffset>3605</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben çıkarıyorum</Text><BeginOffset>3609</BeginOffset><EndOffset>3624</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Elinden alıyorum ve ben çıkarıyorum</Text><BeginOffset>3589</BeginOffset><EndOffset>3624</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Asansörün sesi kesilince mutfağa dönüyorum</Text><BeginOffset>3626</BeginOffset><EndOffset>3668</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>kesilince</Text><BeginOffset>3641</BeginOffset><EndOffset>3650</EndOffset></Span></Conn>
    <Arg1><Span><Text>mutfağa dönüyorum</Text><BeginOffset>3651</BeginOffset><EndOffset>3668</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Asansörün sesi kesilince</Text><BeginOffset>3626</BeginOffset><EndOffset>3650</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Asansörün sesi kesilince mutfağa dönüyorum</Text><BeginOffset>3626</BeginOffset><EndOffset>3668</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dirseğimde, nereden yapıştığını bilmediğim mavi bir etiket var</Text><BeginOffset>3670</BeginOffset><EndOffset>3732</EndOffset></Span></Arg2>
  </Relation>
</Document>
